// A stopped clock is time to aim in, so a Pure round may stop it only so often.
import { FRAMES_PER_SECOND } from '../game';
import { fairnessOf } from '../history/fairness';
import type { Round } from '../history/round';
import { paceOf } from './pace';

const PAUSES_AT_START = 3;
const FRAMES_PER_FURTHER_PAUSE = 60 * FRAMES_PER_SECOND;

/** Whether a round's pauses are counted: it is Pure, on the clock, and under way. */
export function countsPauses(round: Round): boolean {
  const { game, length, status } = round.line;
  const underWay = game.scored && paceOf(game).realTime && length > 0 && !status.over;
  return underWay && fairnessOf(round).standing === 'pure';
}

/** How many pauses a round has in hand. Below 0, going on with it counts as a rewind. */
export function pausesLeft({ line, pauses }: Round): number {
  return PAUSES_AT_START + Math.floor(line.length / FRAMES_PER_FURTHER_PAUSE) - pauses;
}
