import { randomBytes } from 'node:crypto';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packArchive } from '../../../electron/backup/archive';
import { installation, saved } from './installation';

const SOUND = { 'settings.json': '{"name": "Zoë"}', 'replays/first.rewind': 'x'.repeat(500) };
const packed = (files) =>
  packArchive(
    new Map(
      Object.entries({ ...SOUND, ...files }).map(([path, text]) => [path, Buffer.from(text)]),
    ),
  );
const edited = (entries) => zipSync({ ...unzipSync(packed({})), ...entries });

// The size is in the central directory, 24 bytes into a file's record.
function claimingSize(bytes, files = {}) {
  const archive = Buffer.from(packed(files));
  archive.writeUInt32LE(bytes, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

test.each([
  ['an empty file', new Uint8Array(), 'not a backup'],
  ['text', Buffer.from('<replay/>'.repeat(20)), 'not a backup'],
  ['half a backup', packed({}).subarray(0, 300), 'cut short'],
  ['some other archive', zipSync({ 'a.txt': Buffer.from('a') }), 'not a backup made by'],
  ['a changed file', edited({ 'settings.json': Buffer.from('{}') }), '"settings.json" has changed'],
  ['an added file', edited({ 'replays/b.rewind': Buffer.from('b') }), 'not in its list'],
  ['a broken list', edited({ 'backup.json': Buffer.from('{') }), 'list of files cannot be read'],
  ['a later format', edited({ 'backup.json': Buffer.from('{"format":2}') }), 'newer version'],
  [
    'a file that would fill the memory',
    claimingSize(2 ** 30 + 1, { 'replays/big.rewind': randomBytes(1_100_000) }),
    'at most',
  ],
  ['a file that is longer than it says', claimingSize(10), 'damaged'],
  ['damaged settings', packed({ 'settings.json': '{"volume": 9}' }), 'settings.json is damaged'],
  [
    'a player whose id is a path',
    packed({ 'settings.json': '{"players":{"../a":{}}}' }),
    'damaged',
  ],
  ['damaged tries', packed({ 'challenges/tries.json': '[1]' }), 'tries.json is damaged'],
  ...[
    '../out.rewind',
    '/out.rewind',
    'replays/../../out.rewind',
    'replays/..\\out.rewind',
    'replays/.hidden.rewind',
    'replays/run.desktop',
    'packs/../a.rewindpack',
    'challenges/../0123456789abcdef-by-a.rewind',
    'chromium/Preferences',
  ].map((path) => [path, packed({ [path]: 'x' }), 'which no backup does']),
])('%s is refused whole', async (_, archive, cause) => {
  const here = installation();
  const path = saved(archive);
  const message = new RegExp(
    `^all.rewindbackup cannot be restored.*${cause}.*Nothing was changed.$`,
  );
  await expect(here.jobs.playersInBackup(path, here.roster)).rejects.toThrow(message);
  await expect(here.jobs.restoreBackup(path, here.roster)).rejects.toThrow(message);
  expect(here.files()).toEqual({});
});

test('the same files unharmed are restored', async () => {
  expect(await installation().restore(saved(edited({})))).toMatchObject({ replays: 1 });
});

test('a backup that could not be restored is not made', async () => {
  const here = installation();
  here.write('challenges/tries.json', '{');
  await expect(here.backUp()).rejects.toThrow(/No backup was made.*tries.json is damaged/);
});
