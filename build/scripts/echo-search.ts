// `npm run echo:search -- FIRST LAST [RECIPE...]`: climbs from each of those seeds by each recipe,
// or by all of them, and prints a line of JSON for each level that it finds.
import { CAMPAIGN_RECIPES } from '../echo/campaign-recipes';
import { climb } from '../echo/climb';

const [first = '1', last = first, ...named] = process.argv.slice(2);
const names = named.length > 0 ? named : Object.keys(CAMPAIGN_RECIPES);

for (let seed = Number(first); seed <= Number(last); seed++) {
  for (const name of names) {
    const recipe = CAMPAIGN_RECIPES[name];
    if (!recipe) throw new Error(`The recipes are ${Object.keys(CAMPAIGN_RECIPES).join(', ')}.`);
    const find = climb(recipe, seed);
    if (!find) continue;
    const { turns, rows, pods } = find.level;
    console.log(JSON.stringify({ recipe: name, seed, turns, rows, pods, moves: find.moves }));
  }
}
