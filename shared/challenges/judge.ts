import { messageOf } from '../refusal';
import type { Replay } from '../replay/replay';
import { seedMismatch, simulateWithoutHistory } from '../replay/simulate';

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
    if (!round.ranked) return exclude(false, 'The round is unranked.');
    return { ...replay, frames, score: status.score, warnings };
  } catch (error) {
    return exclude(true, messageOf(error));
  }
}
