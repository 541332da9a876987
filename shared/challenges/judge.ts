import { isPractice } from '../engine/history/fairness';
import type { Line } from '../engine/history/line';
import { messageOf } from '../refusal';
import type { Replay } from '../replay/replay';
import { seedMismatch, simulateWithoutHistory } from '../replay/simulate';
import { printable } from '../text/printable';
import type { Finding } from './heap';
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
    if (!status.over) return exclude(false, 'The round is unfinished.');
    if (isPractice(round)) return exclude(false, 'The round is unranked.');
    const outcome = outcomeOf(round.line);
    if (!outcome) return exclude(false, 'The round was lost, and only a win is ranked.');
    return { ...replay, frames, ...outcome, warnings };
  } catch (error) {
    return exclude(true, messageOf(error));
  }
}

/** The same for what was found in a heap of files. */
export function judgeFinding(found: Finding): JudgedReplay | Exclusion {
  if ('problem' in found) return { faulty: true, reason: found.problem };
  return judge(found.replay, printable(found.path));
}

/** What a finished round is ranked by; null for a round of Echo that was lost. */
export function outcomeOf({ game, end, length, status: { score } }: Line): Outcome | null {
  const loops = game.loopState?.(end.state);
  if (!loops) return { score };
  const selves = loops.selves.length;
  // Ending a loop takes a frame, which is no turn.
  return loops.outcome === 'won' ? { score, win: { selves, turns: length - (selves - 1) } } : null;
}
