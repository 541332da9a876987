// `npm run record`: records a demo for each game that has none, and golden files for each rules
// version that has none. It never overwrites a file.
import { existsSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { GAMES } from '../../shared/games/registry';
import { CUSTOM_MODES } from '../../shared/levels/custom-modes';
import { writePack } from '../../shared/levels/write-pack';
import { toReplay } from '../../shared/replay/to-replay';
import { writeReplay } from '../../shared/replay/write-replay';
import { demoPath, GAME_NAMES, playDemo } from './demos';
import { goldenPath, playGoldens } from './goldens';
import { goldenPackPath, playGoldenPack } from './packs';

function save(path, round) {
  writeFileSync(path, writeReplay(toReplay(round)), { flag: 'wx' });
  console.log(`Recorded ${relative('.', path)}: ${round.line.length} frames.`);
}

for (const name of GAME_NAMES) {
  if (!existsSync(demoPath(name))) save(demoPath(name), await playDemo(name));
}

for (const game of GAMES) {
  if (existsSync(goldenPath(game))) continue;
  (await playGoldens(game)).forEach((round, index) => save(goldenPath(game, index + 1), round));
}

for (const mode of CUSTOM_MODES) {
  const path = goldenPackPath(mode);
  if (existsSync(path)) continue;
  writeFileSync(path, writePack(await playGoldenPack(mode)), { flag: 'wx' });
  console.log(`Recorded ${relative('.', path)}.`);
}
