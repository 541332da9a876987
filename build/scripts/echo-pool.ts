// `npm run echo:pool`: searches for the daily puzzles again, and prints them as `pool.ts` has them.
import { WEEKDAYS } from '../../shared/games/pod-chase/echo/daily/weekdays';
import { poolEntries, WEEKS } from '../echo/pool-search';

const seen = new Set<string>();
for (const weekday of WEEKDAYS.keys()) {
  const entries = poolEntries(weekday, seen);
  console.log('  [');
  for (let week = 0; week < WEEKS; week++) console.log(`    '${entries.next().value}',`);
  console.log('  ],');
}
