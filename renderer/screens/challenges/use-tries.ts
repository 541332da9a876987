import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { dayOf, type Day } from '../../../shared/challenges/daily';
import type { Tries } from '../../../shared/challenges/tries';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { firstPicture } from '../../components/first-picture';
import { useServices, useSettings } from '../../components/use-services';

const CLOCK_CHECK_MILLISECONDS = 60_000;

/** What decides how challenges stand for whoever is playing. */
export interface TryContext {
  readonly tries: Tries;
  readonly player: PlayerId;
  readonly today: Day;
}

/** The records of tries, read afresh for a screen, and the day, which turns over at midnight. */
export function useTries(): TryContext {
  const { tries, settings } = useServices();
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    void firstPicture().then(() => tries.refresh());
    const timer = setInterval(() => setToday(dayOf(new Date())), CLOCK_CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [tries]);
  return { tries: useStore(tries.store), player: useSettings(() => settings.playerId), today };
}
