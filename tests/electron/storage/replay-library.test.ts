import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unixOnly } from '../../e2e/harness/platform';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { sampleReplay } from '../sample-replay';
import { storeAt } from '../store-at';

test('the list knows replays by content, newest first, and notices a change', async () => {
  const { home, replays, library } = storeAt();
  const inLibrary = (name) => join(home, 'replays', name);
  await replays.write('replays/a.rewind', sampleReplay());
  const byHand =
    '<replay format="1" game="breakout" mode="classic" rules="1" seed="1"><inputs/></replay>';
  fs.writeFileSync(inLibrary('by hand.xml'), byHand);
  fs.utimesSync(inLibrary('by hand.xml'), 86_400, 86_400);
  fs.writeFileSync(inLibrary('notes.rewind'), 'not a replay');
  fs.mkdirSync(inLibrary('folder.rewind'));
  expect(await library.list()).toMatchObject([
    { player: 'Zoë', score: 100, date: '2026-12-25T10:30:00Z' },
    { player: '', score: null, date: '1970-01-02T00:00:00.000Z' },
  ]);

  await storeAt(home).replays.write(
    'replays/a.rewind',
    sampleReplay({ recorded: '1970-01-01T00:00:00Z', frames: 100 }),
  );
  expect((await library.list()).map(({ file }) => file.name)).toEqual(['by hand.xml', 'a.rewind']);
});

test('a round is added under its title, and never over another', async () => {
  const { library } = storeAt();
  const add = async () => (await library.add(sampleReplay({ title: '../Up/Down' }))).token;
  expect([await add(), await add()]).toEqual([
    'replays/Up Down.rewind',
    'replays/Up Down (2).rewind',
  ]);
});

test('a title costs a file in a guessed code page none of its bytes', async () => {
  const { home, replays } = storeAt();
  const root = 'format="1" game="breakout" mode="classic" rules="1" seed="1"';
  const bytes = Buffer.from(`<replay ${root}><player>Zoë</player><inputs/></replay>`, 'latin1');
  fs.writeFileSync(join(home, 'a.rewind'), bytes);
  await replays.annotate('a.rewind', { title: 'Été' });
  expect(await replays.read('a.rewind')).toMatchObject({ player: 'Zoë', title: 'Été' });
  expect(fs.readFileSync(join(home, 'a.old.rewind'))).toEqual(bytes);
});

test('only the installation that recorded a round knows it as its own', async () => {
  const [here, elsewhere] = [storeAt(), storeAt()];
  for (const { replays } of [here, elsewhere])
    await replays.write('replays/a.rewind', sampleReplay());
  const path = join(here.home, 'replays', 'a.rewind');
  const ownerAt = async (store) =>
    (await store.call('replay:read', store.mounts.add(path), 1)).owner;
  expect([await ownerAt(here), await ownerAt(elsewhere)]).toEqual(['first', null]);
});

test('the page reaches only what was picked, and writes only where a Save dialog said', async () => {
  const [store, folder] = [storeAt(), scratchFolder()];
  const picked = store.mounts.add(folder);
  const unknown = 'That file was not opened in Rewind Arcade.';
  for (const token of [`${picked.token}/../secret`, 'outside/0/other', 'outside/7/a', 'replays/..'])
    await expect(store.call('replay:read', { token, name: 'a' }, 1), token).rejects.toThrow(
      unknown,
    );
  const inside = { token: `${picked.token}/a.png`, name: 'a.png' };
  await expect(store.call('bytes:save', inside, new Uint8Array(1))).rejects.toThrow(unknown);
  await store.call(
    'bytes:save',
    store.mounts.add(join(folder, 'b.png'), 'write'),
    new Uint8Array(1),
  );
  expect(fs.readdirSync(folder)).toEqual(['b.png']);
});

test.runIf(unixOnly('named pipes'))(
  'what is no ordinary file, or too large, is not read',
  async () => {
    const { home, replays } = storeAt();
    fs.mkdirSync(join(home, 'folder'));
    execFileSync('mkfifo', [join(home, 'pipe')]);
    fs.writeFileSync(join(home, 'huge'), '');
    fs.truncateSync(join(home, 'huge'), 64 * 1024 * 1024 + 1);

    await expect(replays.read('folder')).rejects.toThrow(
      /^folder could not be read. It is a folder/,
    );
    await expect(replays.read('pipe')).rejects.toThrow('a device or a pipe');
    await expect(replays.read('huge')).rejects.toThrow('over the limit of 64 MB');
    await expect(replays.read('gone')).rejects.toThrow('moved or deleted');
  },
);
