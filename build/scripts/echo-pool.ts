// `npm run echo:pool`: searches for the daily puzzles again, and prints the lists of `pool.ts` as JSON.
import { searchPool } from '../echo/pool-search';

const pool = searchPool((weekday, entry) => console.error(`Day ${weekday + 1}: ${entry}`));
console.log(JSON.stringify(pool, null, 2));
