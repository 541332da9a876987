import type { Game } from '../game';
import type { Line } from '../history/line';
import type { Input } from '../input';
import { paceOf } from '../playback/pace';
import type { LoopStage } from './loop-rules';
import type { Echo, LoopState } from './loop-state';
import { LOOP_ACTION } from './script';
import { itemsOf } from './tape';
import { RETURN_FRAMES, type EchoGame } from './time-loop';

/** One self's loop as a line holds it, with all that it takes to play that loop again. */
export interface RecordedLoop extends Echo {
  /** The inputs of the return before the loop. They move nothing, but say what is already held. */
  readonly leadIn: readonly Input[];
  /** The input of each tick, from tick 1. */
  readonly inputs: readonly Input[];
  /** Whether the player ended the loop, or it ran to its own end, or it is still being played. */
  readonly ending: 'ended' | 'ran-out' | 'open';
}

// On the clock a line has thousands of inputs, and every branch is read again after each fork.
const loopsByLine = new WeakMap<Line, readonly RecordedLoop[]>();

/** Whether a game is an echo mode. */
export function isEchoGame(game: Game): game is EchoGame<LoopStage, unknown, unknown> {
  return 'loopRules' in game;
}

/** How the loops stand at the end of a line of an echo mode. */
export function loopsAtEnd({ game, end }: Line): LoopState {
  if (!game.loopState) throw new RangeError(`${game.title} ${game.id.mode} has no loops.`);
  return game.loopState(end.state);
}

/** Each self's start and poses, the live one last. */
export function selvesOf({ echoes, start, trail }: LoopState): Echo[] {
  return [...echoes, { start, poses: itemsOf(trail) }];
}

/** The frame at which a state's stage began. A round of players' levels may hold several. */
export function stageStart({ echoes, start }: LoopState): number {
  return echoes[0]?.start ?? start;
}

/** The frame that ended the loop before the one that starts at `start`; 0 for the first loop. */
export function frameBeforeReturn(game: Game, start: number): number {
  return Math.max(0, start - (paceOf(game).realTime ? RETURN_FRAMES : 0));
}

/** The loops of a line, oldest first. A last loop in which nothing has been played is left out. */
export function recordedLoops(line: Line): readonly RecordedLoop[] {
  const loops = loopsByLine.get(line) ?? readLoops(line);
  loopsByLine.set(line, loops);
  return loops;
}

function readLoops(line: Line): RecordedLoop[] {
  const last = loopsAtEnd(line);
  const loops = selvesOf(last).map(({ start, poses }, index): RecordedLoop => {
    const end = start + poses.length - 1;
    const isLive = index === last.echoes.length;
    const runsOn = last.outcome === 'won' && paceOf(line.game).realTime;
    const wasEnded = !isLive && line.controlsAt(end + 1).once === LOOP_ACTION;
    return {
      start,
      poses,
      leadIn: inputsBetween(line, frameBeforeReturn(line.game, start), start),
      inputs: inputsBetween(line, start, end),
      ending: wasEnded ? 'ended' : isLive && !runsOn ? 'open' : 'ran-out',
    };
  });
  return last.tick === 0 ? loops.slice(0, -1) : loops;
}

function inputsBetween(line: Line, after: number, last: number): Input[] {
  return Array.from({ length: Math.min(last, line.length) - after }, (_, index) => {
    const { pointer, held, once } = line.controlsAt(after + 1 + index);
    return { pointer, held, once };
  });
}
