import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { removeLeftovers, writeAtomically } from '../../../electron/storage/files/atomic-write';
import { explain } from '../../../electron/storage/files/file-errors';
import { Mounts } from '../../../electron/storage/mounts';
import { Storage } from '../../../electron/storage/storage';
import { linuxOnly, unixOnly } from '../../e2e/harness/platform';
import { scratchFolder } from '../../e2e/harness/scratch-folder';

test.runIf(unixOnly('links and modes'))(
  'a link stays a link, and a private file stays private',
  async () => {
    const folder = scratchFolder();
    const [real, link] = [join(folder, 'real'), join(folder, 'link')];
    fs.writeFileSync(real, 'old', { mode: 0o600 });
    fs.symlinkSync(real, link);
    await writeAtomically(link, 'new');
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect([fs.readFileSync(real, 'utf8'), fs.statSync(real).mode & 0o777]).toEqual(['new', 0o600]);
  },
);

test('a name of the greatest length can be written, in a folder that is not there yet', async () => {
  const path = join(scratchFolder(), 'new', 'n'.repeat(255));
  await writeAtomically(path, 'text');
  expect(fs.readFileSync(path, 'utf8')).toBe('text');
});

test('a write that is called off leaves the old file and nothing else', async () => {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, 'a'), 'old');
  async function* calledOff() {
    yield Buffer.from('new');
    throw new Error('No.');
  }
  const write = writeAtomically(join(folder, 'a'), calledOff());
  await expect(write).rejects.toThrow('a could not be saved. No.');
  expect(fs.readdirSync(folder)).toEqual(['a']);
  expect(fs.readFileSync(join(folder, 'a'), 'utf8')).toBe('old');
});

test('only our own temporary files from before the launch are cleaned up', async () => {
  const folder = scratchFolder();
  const [stale, live] = ['.rewind-arcade-00000000000a.tmp', '.rewind-arcade-00000000000b.tmp'];
  for (const name of [stale, live, 'notes.tmp']) {
    fs.writeFileSync(join(folder, name), '');
    if (name !== live) fs.utimesSync(join(folder, name), 1, 1);
  }
  await removeLeftovers(folder, 2000);
  expect(fs.readdirSync(folder).sort()).toEqual([live, 'notes.tmp']);
});

test.runIf(linuxOnly('/dev/full'))('a full disk is named as the cause', async () => {
  const error = await fs.promises.writeFile('/dev/full', 'x').catch((failure) => failure);
  expect(explain(error, '/home/zoe/scores.txt', 'saved').message).toBe(
    'scores.txt could not be saved. The disk is full.',
  );
});

test.each(['packs', 'ledger', 'records/first', 'challenges'])(
  'what a crash left in %s is tidied at launch',
  async (name) => {
    const home = scratchFolder();
    fs.mkdirSync(join(home, name), { recursive: true });
    for (const file of ['.rewind-arcade-0123456789ab.tmp', 'kept'])
      fs.writeFileSync(join(home, name, file), '');
    await new Storage('', new Mounts(home)).tidy(Date.now() + 60_000);
    expect(fs.readdirSync(join(home, name))).toEqual(['kept']);
  },
);
