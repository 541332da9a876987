import { isTurnBased, type Game } from '../game';
import type { Line } from '../history/line';
import type { Input } from '../input';
import { itemAt } from '../item-at';
import { frameBeforeReturn, isEchoGame, loopsAtEnd, type RecordedLoop } from './recorded-loop';
import { LOOP_ACTION, WAIT_ACTION } from './script';
import { winningWaits } from './wait-out';

/** A self, and the tick at which it can no longer do what it did. */
export interface Snag {
  readonly self: number;
  readonly tick: number;
}

/** Recorded loops, played again in a round whose past has changed. */
export interface Retake {
  /** The frame after which the inputs go. */
  readonly from: number;
  readonly inputs: readonly Input[];
  /** Null if the inputs stop at the end of the round or of the last loop. */
  readonly snag: Snag | null;
}

/**
 * Plays loops again, the first of them in place of the loop that starts at `start`. A bump becomes
 * a wait, and a loop that waiting would now win is not ended. It stops at a win or a paradox, or
 * before a self's pose would differ from what it was.
 */
export function retake(line: Line, start: number, loops: readonly RecordedLoop[]): Retake {
  const { game } = line;
  const from = frameBeforeReturn(game, start);
  const inputs: Input[] = [];
  let now = line.take(from);

  for (const loop of loops) {
    const self = loopsAtEnd(now).echoes.length;
    for (const input of inputsOf(game, loop)) {
      if (!isPlaying(now, self)) break;
      const waits = input.once === LOOP_ACTION ? winningWaits(now) : [];
      if (waits.length > 0) return { from, inputs: [...inputs, ...waits], snag: null };
      now = now.play([input]);
      const { tick, selves } = loopsAtEnd(now);
      const before = isPlaying(now, self) ? loop.poses[tick] : undefined;
      if (before !== undefined && !isSamePose(game, before, itemAt(selves, self))) {
        return { from, inputs, snag: { self, tick } };
      }
      inputs.push(input);
    }
  }
  return { from, inputs, snag: null };
}

function isPlaying(line: Line, self: number): boolean {
  const { outcome, echoes } = loopsAtEnd(line);
  return outcome === 'playing' && echoes.length === self && !line.status.over;
}

// Unless the loop is open, this never runs dry: its end may now come later than it did.
function* inputsOf(game: Game, { leadIn, inputs, poses, ending }: RecordedLoop): Generator<Input> {
  yield* leadIn;
  for (const [before, input] of inputs.entries()) {
    const stayed = isTurnBased(game) && isSamePose(game, poses[before], poses[before + 1]);
    yield stayed ? { ...input, once: WAIT_ACTION } : input;
  }
  if (ending === 'open') return;
  const once = ending === 'ended' || isTurnBased(game) ? LOOP_ACTION : null;
  for (;;) yield { pointer: inputs.at(-1)?.pointer ?? null, held: [], once };
}

/** Whether two poses are the same to anyone who watches. */
export function isSamePose(game: Game, one: unknown, other: unknown): boolean {
  if (!isEchoGame(game)) return one === other;
  const rules = game.loopRules;
  return JSON.stringify(rules.describeSelf(one)) === JSON.stringify(rules.describeSelf(other));
}
