import { dayOf } from '../../../shared/challenges/daily';
import { puzzleDayOf } from '../../../shared/challenges/daily-puzzle';
import { starsOf } from '../../../shared/engine/echo/loop-state';
import { loopsAtEnd } from '../../../shared/engine/echo/recorded-loop';
import { winsProgress } from '../../../shared/engine/history/fairness';
import type { Round } from '../../../shared/engine/history/round';
import type { Entry } from '../../../shared/store/ledger/entry';
import type { PlayerLedger } from '../../../shared/store/ledger/player-ledger';

/** What the first move of a round adds to its player's ledger, if the round is a daily puzzle. */
export function puzzleBegun(round: Round, ledger: PlayerLedger, now: Date): Entry[] {
  const day = puzzleDayOf(round.line.definition);
  if (day === null) return [];
  const count = (ledger.puzzles().get(day)?.count ?? 0) + 1;
  return [ledger.entry('puzzles', day, { count, onTheDay: day === dayOf(now), win: null })];
}

/** What its ending adds. A win that was taken over from the solution, or from a friend, adds nothing. */
export function puzzleEnded(round: Round, ledger: PlayerLedger): Entry[] {
  const day = puzzleDayOf(round.line.definition);
  if (day === null || !winsProgress(round)) return [];
  const loops = loopsAtEnd(round.line);
  if (loops.outcome !== 'won') return [];
  const count = ledger.puzzles().get(day)?.count ?? 1;
  const win = {
    selves: loops.selves.length,
    stars: starsOf(loops),
    attempt: count,
    rewinds: round.rewinds,
  };
  return [ledger.entry('puzzles', day, { count, onTheDay: false, win })];
}
