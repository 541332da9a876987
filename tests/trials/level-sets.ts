// `npx tsx tests/trials/level-sets.ts [FOLDER...]`: imports every level set in the folders, or those
// that are installed, and has the scripted player play a seeded sample of their levels.
import { readFileSync } from 'node:fs';
import { decodeText } from '../../electron/storage/files/decode-text';
import { installedLevelSets, levelSetsIn } from '../../electron/storage/installed-sets';
import { Dice } from '../../shared/engine/dice';
import { NOTHING_TO_BREAK } from '../../shared/games/breakout/level-checks';
import { CUSTOM } from '../../shared/games/breakout/modes';
import { decodeLevels } from '../../shared/levels/decode-levels';
import { players } from '../players/breakout/competent';
import { playRound } from '../players/player';

const SAMPLE_SIZE = 200;

const folders = process.argv.slice(2);
const paths = folders.length > 0 ? folders.flatMap(levelSetsIn) : installedLevelSets();
const readings = paths.map((path) => decodeLevels(readFileSync(path), path, decodeText));
const entries = readings.flatMap(({ pack }) => pack.entries);
const refusals = readings.flatMap((reading) => reading.refusals);
const pictures = entries.filter(({ notes }) => notes.includes(NOTHING_TO_BREAK));
console.log(`${paths.length} sets, ${entries.length} levels, ${refusals.length} refused.`);
console.log(`${pictures.length} have nothing to break.`, ...refusals);

const outcomes = { cleared: 0, 'moved on': 0, 'out of lives': 0, 'out of time': 0 };
const sample = new Dice(1).shuffle(entries).slice(0, SAMPLE_SIZE);
sample.forEach(({ level }, seed) => {
  const { state } = playRound(CUSTOM, seed, players.custom, { content: [level] }).end;
  if (state.won) outcomes[state.passedBy === 0 ? 'cleared' : 'moved on']++;
  else outcomes[state.lives === 0 ? 'out of lives' : 'out of time']++;
});
console.log(`Of ${sample.length}, in ten minutes each:`, outcomes);
