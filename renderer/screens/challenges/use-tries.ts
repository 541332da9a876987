// Timers stand still while a computer sleeps, so the clock is also looked at this often.
import { useEffect, useMemo, useState } from 'react';
import { dayOf, type Day } from '../../../shared/challenges/daily';
import type { Tries } from '../../../shared/challenges/tries';
import type { PlayerId } from '../../../shared/engine/history/identity';
import type { PuzzleRecords } from '../../../shared/store/ledger/player-ledger';
import { useLedger } from '../../components/use-services';

const CLOCK_CHECK_MILLISECONDS = 1000;

/** What decides how challenges stand for whoever is playing. */
export interface TryContext {
  readonly tries: Tries;
  readonly puzzles: PuzzleRecords;
  readonly player: PlayerId;
  readonly today: Day;
}

/** The player's tries, and the day, which turns over at midnight. */
export function useTries(): TryContext {
  const ledger = useLedger();
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => watchDay(setToday), []);
  const played = useMemo(() => ({ tries: ledger.tries(), puzzles: ledger.puzzles() }), [ledger]);
  return { ...played, player: ledger.player, today };
}

/** Reports the day on the turn of every second, and so at midnight, until the result is called. */
export function watchDay(report: (day: Day) => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function look(): void {
    report(dayOf(new Date()));
    timer = setTimeout(look, CLOCK_CHECK_MILLISECONDS - (Date.now() % CLOCK_CHECK_MILLISECONDS));
  }
  look();
  return () => clearTimeout(timer);
}
