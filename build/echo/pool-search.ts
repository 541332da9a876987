import { Dice } from '../../shared/engine/dice';
import { itemAt } from '../../shared/engine/item-at';
import { WEEKDAYS } from '../../shared/games/pod-chase/echo/daily/weekdays';
import { climbAndDrift } from './climb';
import { likenessOf, orientationsOf } from './likeness';
import type { Recipe } from './recipe';

// A year and more passes before a puzzle is back.
const WEEKS = 53;

// Far from the seeds of the campaign, and of each other.
const SEEDS_PER_WEEKDAY = 1_000_000;

// A climb is dear, so it is drifted on from. It gives up to this many, if their routes differ.
const FINDS_PER_CLIMB = 4;

// prettier-ignore
const SIZES: Recipe['sizes'] = [[5, 4], [6, 3], [4, 4]];

type Day = Pick<Recipe, 'turns' | 'polish' | 'mostOpen'> & { readonly parts: readonly string[] };

// From Monday on. Seeds take turns at each day's sets of parts.
const DAYS: readonly Day[] = [
  { turns: [6, 8], polish: 0, mostOpen: 14, parts: ['oaAAbB', 'oaAbB*', 'oaAbB~~'] },
  { turns: [7, 10], polish: 30, mostOpen: 14, parts: ['o1aAX*', 'o1aAX~*', 'oo1aAXbB*'] },
  { turns: [8, 12], polish: 100, mostOpen: 15, parts: ['oooaAAbB', 'ooaA~~*', 'oo1aAbB*'] },
  { turns: [8, 12], polish: 40, mostOpen: 14, parts: ['OoaAAbB', 'OoaAXbB*', 'OooaA*'] },
  { turns: [8, 12], polish: 30, mostOpen: 13, parts: ['oaAAbBB*', 'o1aAXbBB', 'oaAbB~~*'] },
  { turns: [8, 10], polish: 30, mostOpen: 13, parts: ['ooaAAbBB*', 'ooaAAbB~*'] },
  { turns: [11, 14], polish: 30, mostOpen: 14, parts: ['ooaAAbBB*', 'oo1aAXbB*'] },
];

/** The whole pool, for each day of the week. It is the same every time, and takes some minutes. */
export function searchPool(onFind: (weekday: number, entry: string) => void): string[][] {
  const seen = new Set<string>();
  const days = WEEKDAYS.map((_, weekday) => ({
    finds: findsFor(weekday, seen),
    entries: Array<string>(),
  }));
  for (let week = 0; week < WEEKS; week++) {
    days.forEach(({ finds, entries }, weekday) => {
      const entry = finds.next().value;
      entries.push(entry);
      onFind(weekday, entry);
    });
  }
  // Finds of one climb are kin, and must not come in the weeks that follow each other.
  return days.map(({ entries }, weekday) => new Dice(weekday).shuffle(entries));
}

function* findsFor(weekday: number, seen: Set<string>): Generator<string, never> {
  const { par, rules } = itemAt(WEEKDAYS, weekday);
  const { parts, ...day } = itemAt(DAYS, weekday);
  const dice = new Dice(weekday);
  for (let seed = (weekday + 1) * SEEDS_PER_WEEKDAY; ; seed++) {
    const own = { par, rules, parts: itemAt(parts, seed % parts.length) };
    const finds = climbAndDrift({ ...day, ...own, sizes: SIZES, obstacleMargin: 1 }, seed);
    const routes = new Set<string>();
    for (let count = 0; count < FINDS_PER_CLIMB; count++) {
      const find = finds.next().value;
      if (!find) break;
      const route = itemAt(find.moves, par - 1).replace(/[^NSEW]/g, '');
      const likeness = likenessOf(find.level.rows);
      if (routes.has(route) || seen.has(likeness)) continue;
      routes.add(route);
      seen.add(likeness);
      const wide = orientationsOf(find.level.rows).filter(
        (rows) => rows.length <= itemAt(rows, 0).length,
      );
      yield [find.level.turns, ...dice.pick(wide)].join(' ');
    }
  }
}
