import {
  FRAMES_PER_SECOND,
  isTurnBased,
  modeKey,
  rulesKey,
  type Game,
  type GameId,
} from '../engine/game';
import { findGame } from '../games/registry';
import type { ScoreRow } from './score-row';

/** One of a player's scores. */
export interface PastScore extends GameId, Pick<ScoreRow, 'score' | 'date' | 'rewinds' | 'seed'> {
  /** For a round from before there were tallies, its length, 0 if unknown. Otherwise null. */
  readonly untalliedFrames: number | null;
}

/** How much of a mode a player has played. */
export interface Tally {
  readonly rounds: number;
  readonly seconds: number;
}

/** What one player has done in one mode. */
export interface ModeStatistics extends Tally {
  /** Oldest first. Only those under these rules, as no others compare with them. */
  readonly scores: readonly PastScore[];
  readonly best: number | null;
}

/** A player's statistics in a mode, from their tallies and their scores. */
export function statisticsOf(
  { id }: Game,
  tally: Tally,
  history: readonly PastScore[],
): ModeStatistics {
  const { rounds, seconds } = tally;
  const earlier = untallied(history.filter((past) => modeKey(past) === modeKey(id)));
  const scores = history.filter((past) => rulesKey(past) === rulesKey(id));
  return {
    rounds: rounds + earlier.length,
    seconds: earlier.reduce((sum, past) => sum + secondsOf(past), seconds),
    scores,
    best: scores.reduce<number | null>((best, { score }) => Math.max(best ?? score, score), null),
  };
}

// A round that ended both before and after a rewind has two rows, with one seed.
function untallied(scores: readonly PastScore[]): PastScore[] {
  const rows = scores.filter(({ untalliedFrames }) => untalliedFrames !== null);
  return [...new Map(rows.map((past) => [past.seed ?? past, past])).values()];
}

function secondsOf(past: PastScore): number {
  const game = findGame(past);
  return game && !isTurnBased(game) ? (past.untalliedFrames ?? 0) / FRAMES_PER_SECOND : 0;
}
