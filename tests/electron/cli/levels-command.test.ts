import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../electron/cli/run-cli';
import { installedLevelSets } from '../../../electron/storage/installed-sets';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { customReplay, lbreakoutLevel, packWith, wall } from '../../shared/levels/level-files';
import { replayOf } from '../../shared/replay/files';

async function list(text) {
  const path = join(scratchFolder(), 'set');
  writeFileSync(path, text);
  let [out, err] = ['', ''];
  const terminal = { print: (more) => Boolean((out += more)), warn: (more) => (err += more) };
  const status = await runCli(['levels', path, '--json'], '1.0.0', terminal);
  return { status, listed: out && JSON.parse(out), err: err.replaceAll(path, 'set') };
}

test("lists another game's set, with the size of each grid", async () => {
  const level = { game: 'breakout', name: 'One', author: 'Zoë', notes: [] };
  expect(await list(lbreakoutLevel({ bricks: ['dE #'] }))).toEqual({
    status: 0,
    listed: [{ ...level, columns: 14, rows: 18, bricks: 3 }],
    err: '',
  });
});

test("lists a replay's levels, of which most have none", async () => {
  const two = '<level name="Two"><start x="7" y="4"/><pod x="10" y="5" direction="SW"/></level>';
  expect((await list(customReplay('pod-chase', two))).listed).toEqual([
    { game: 'pod-chase', name: 'Two', author: '', notes: [] },
  ]);
  expect(await list(replayOf('.'))).toEqual({ status: 0, listed: [], err: '' });
});

test('exits with 1 if some levels are refused, and with 2 if all are', async () => {
  const err = 'set, line 2: Level 1, "Bad": Row 1 has the sign "x", which is not a brick.\n';
  const [bad, good] = [wall('Bad', 'xxxxx'), wall('Good', 'rrrrr')];
  expect(await list(packWith('breakout', bad, good))).toMatchObject({
    status: 1,
    listed: [{ name: 'Good' }],
    err,
  });
  expect(await list(packWith('breakout', bad))).toEqual({ status: 2, listed: '', err });
});

test('installed sets are found among the shared data and in the home folder', () => {
  const root = scratchFolder();
  const sets = [
    'home/Library/Application Support/kbreakout/levelsets/mac.levelset',
    'local/kbreakout/levelsets/windows.levelset',
    'data/games/lbreakouthd/levels/Mine',
    'data/kbreakout/levelsets/a.levelset',
    'home/.lbreakouthd/levels/Own',
  ];
  for (const file of [
    ...sets,
    'data/kbreakout/levelsets/a.desktop',
    'local/kbreakout/levelsets/Thumbs.db',
    'home/.lbreakouthd/levels/sub/x',
  ]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), '');
  }
  const env = { XDG_DATA_DIRS: join(root, 'data'), LOCALAPPDATA: join(root, 'local') };
  expect(installedLevelSets(env, join(root, 'home'))).toEqual(sets.map((file) => join(root, file)));
});
