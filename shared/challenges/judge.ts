import { isPractice } from '../engine/history/fairness';
import type { Line } from '../engine/history/line';
import { levelKey } from '../levels/level-key';
import { levelKindOf } from '../levels/level-kind';
import { messageOf } from '../refusal';
import type { Replay } from '../replay/replay';
import { seedMismatch, simulateWithoutHistory } from '../replay/simulate';
import { t } from '../text/translate';
import type { EchoWin, Outcome } from './standings';

/** Why a replay has no place on a table. */
export interface Exclusion {
  /** Whether there is something wrong with the file, which an unfinished round does not show. */
  readonly faulty: boolean;
  /** A sentence that names the file. */
  readonly reason: string;
}

/** A replay whose result is known to be what playing it gives. */
export interface JudgedReplay extends Replay {
  readonly frames: number;
  readonly score: number;
  readonly win?: EchoWin;
  /** The key of its level, if it was given one level and cleared that. */
  readonly clearedLevel?: string;
}

/** Plays a replay through, and says whether it can stand on a table. No declared score counts. */
export function judge(replay: Replay, fileName: string): JudgedReplay | Exclusion {
  const exclude = (faulty: boolean, why: string): Exclusion => ({
    faulty,
    reason: `${fileName}: ${why}`,
  });
  try {
    const { round, disagreement, warnings } = simulateWithoutHistory(replay);
    const { length: frames, status } = round.line;
    const flaw = disagreement ?? seedMismatch(replay);
    if (flaw !== null) return exclude(true, flaw);
    if (!status.over) return exclude(false, t('The round is unfinished.'));
    if (isPractice(round)) return exclude(false, t('It is a Practice round.'));
    const outcome = outcomeOf(round.line);
    if (!outcome) return exclude(false, t('The round was lost, and only a win is ranked.'));
    return { ...replay, frames, ...outcome, warnings, clearedLevel: clearedLevelOf(round.line) };
  } catch (error) {
    return exclude(true, messageOf(error));
  }
}

/** What a finished round is ranked by; null for a round of Echo that was lost. */
export function outcomeOf(line: Line): Outcome | null {
  const { game, end, length, status } = line;
  const isWon = (state: unknown): boolean => game.loopState?.(state).outcome === 'won';
  if (!game.loopState) return { score: status.score };
  if (!isWon(end.state)) return null;
  // A round on a pack wins once on each level.
  let [selves, { state }] = [0, line.frameAt(0)];
  for (let frame = 1; frame <= length; frame++) {
    ({ state } = line.stepInto(frame, state));
    if (isWon(state)) selves += game.loopState(state).selves.length;
  }
  // Going on to the next self takes a frame, which is no turn.
  return { score: status.score, win: { selves, turns: length - (selves - 1) } };
}

function clearedLevelOf({ game, definition, end }: Line): string | undefined {
  const [level, second] = definition.content ?? [];
  const isCleared = level && !second && game.levels?.isCleared(end.state);
  return isCleared ? levelKey(levelKindOf(game.id), level) : undefined;
}
