// A stopped clock is time to aim in, so a pure round may stop it only so often.
import { FRAMES_PER_SECOND } from '../game';
import { paceOf } from './pace';
import type { Round } from '../history/round';

const PAUSES_AT_START = 3;
const FRAMES_PER_FURTHER_PAUSE = 60 * FRAMES_PER_SECOND;

/** Whether a round's pauses are counted: it is pure, on the clock, and under way. */
export function countsPauses({ line, ranked, rewinds }: Round): boolean {
  const { game } = line;
  const pure = game.scored && ranked && rewinds === 0;
  return pure && paceOf(game).realTime && line.length > 0 && !line.status.over;
}

/** How many pauses a round has in hand. Below 0, going on with it counts as a rewind. */
export function pausesLeft({ line, pauses }: Round): number {
  return PAUSES_AT_START + Math.floor(line.length / FRAMES_PER_FURTHER_PAUSE) - pauses;
}
