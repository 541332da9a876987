// `npm run echo:search -- FIRST LAST [RECIPE...]`: searches from each of those seeds by each recipe,
// or by all of them, and prints a line of JSON for each level that it finds.
import { CLIMB_RECIPES } from '../echo/climb-recipes';
import { climb, type Find } from '../echo/climb';
import { dig } from '../echo/dig';
import { DIG_RECIPES } from '../echo/dig-recipes';

const ALL_NAMES = Object.keys({ ...CLIMB_RECIPES, ...DIG_RECIPES });

const [first = '1', last = first, ...named] = process.argv.slice(2);

for (let seed = Number(first); seed <= Number(last); seed++) {
  for (const name of named.length > 0 ? named : ALL_NAMES) {
    const find = search(name, seed);
    if (!find) continue;
    const { turns, rows, pods } = find.level;
    console.log(JSON.stringify({ recipe: name, seed, turns, rows, pods, moves: find.moves }));
  }
}

function search(name: string, seed: number): Find | null {
  if (CLIMB_RECIPES[name]) return climb(CLIMB_RECIPES[name], seed);
  if (DIG_RECIPES[name]) return dig(DIG_RECIPES[name], seed);
  throw new Error(`The recipes are ${ALL_NAMES.join(', ')}.`);
}
