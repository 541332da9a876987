// `npm run record`: records a demo for each game that has none. It never overwrites a file.
import { existsSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { toReplay } from '../../shared/replay/to-replay';
import { writeReplay } from '../../shared/replay/write-replay';
import { demoPath, GAME_NAMES, playDemo } from './demos';

function save(path, round) {
  writeFileSync(path, writeReplay(toReplay(round)), { flag: 'wx' });
  console.log(`Recorded ${relative('.', path)}: ${round.line.length} frames.`);
}

for (const name of GAME_NAMES) {
  if (!existsSync(demoPath(name))) save(demoPath(name), await playDemo(name));
}
