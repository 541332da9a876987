import { createHash, randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { installation } from './installation';

const SOUND = { 'settings.json': '{"name": "Zoë"}', 'replays/Zoë.rewind': 'x'.repeat(500) };
const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const mapped = (files, change) => Object.fromEntries(Object.entries(files).map(change));

/** The files of a backup of release 2's, with its list. */
function listed(more = {}) {
  const files = { ...SOUND, ...more };
  const checksums = mapped(files, ([path, content]) => [path, sha256(content)]);
  return { 'backup.json': JSON.stringify({ format: 1, files: checksums }), ...files };
}

const zipped = (files) => zipSync(mapped(files, ([path, text]) => [path, Buffer.from(text)]));
const packed = (more) => zipped(listed(more));
const edited = (files) => zipped({ ...listed(), ...files });

// The size is in the central directory, 24 bytes into a file's record.
function claimingSize(bytes, archive) {
  const changed = Buffer.from(archive);
  changed.writeUInt32LE(bytes, changed.lastIndexOf('PK\x01\x02') + 24);
  return changed;
}

const { 'replays/Zoë.rewind': _, ...lacking } = listed();
const crowd = Object.fromEntries(
  Array.from({ length: 100 }, (_, n) => [`p${n}`, { name: `P${n}` }]),
);

test.each([
  ['an empty file', new Uint8Array(), 'not a ZIP archive'],
  ['text', Buffer.from('<replay/>'.repeat(20)), 'not a ZIP archive'],
  ['half a backup', packed().subarray(0, 300), 'cut short'],
  ['some other archive', zipped({ 'a.txt': 'a' }), 'not a backup made by'],
  ['a changed file', edited({ 'settings.json': '{}' }), '"settings.json" has changed'],
  ['a missing file', zipped(lacking), 'Zoë.rewind" is missing'],
  ['an added file', edited({ 'replays/b.rewind': 'b' }), 'not in its list'],
  ['a broken list', edited({ 'backup.json': '{' }), 'list of files cannot be read'],
  ['a later format', edited({ 'backup.json': '{"format":3}' }), 'newer version'],
  ['a file that would fill the memory', claimingSize(2 ** 30 + 1, packed()), 'at most'],
  ['a replay past its limit', claimingSize(2 ** 26 + 1, packed()), 'over the limit of 64 MB'],
  ['a file that is longer than it says', claimingSize(10, packed()), 'damaged'],
  ['settings that are no JSON', packed({ 'settings.json': '{' }), 'settings.json cannot be read'],
  [
    'too many players',
    packed({ 'settings.json': JSON.stringify({ name: 'Zoë', players: crowd }) }),
    'more than 100 players',
  ],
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
  await expect(here.restore(archive)).rejects.toThrow(
    new RegExp(`^all.rewindbackup cannot be restored.*${cause}.*Nothing was changed.$`),
  );
  expect(await here.files()).toEqual({});
});

test('a file that is not listed is refused without being read', async () => {
  const here = installation();
  const read = vi.spyOn(here.disk, 'read');
  const archive = edited({ 'replays/b.rewind': randomBytes(500_000) });
  await expect(here.restore(archive)).rejects.toThrow('not in its list');
  expect(read.mock.calls.reduce((sum, [, from, to]) => sum + to - from, 0)).toBeLessThan(150_000);
});

test.each([
  ['as it was made', listed()],
  ['zipped again in a folder', mapped(listed(), ([path, text]) => [`My backup/${path}`, text])],
  [
    'zipped again on macOS',
    {
      ...mapped(listed(), ([path, text]) => [path.normalize('NFD'), text]),
      '__MACOSX/._settings.json': 'x',
      'replays/.DS_Store': 'x',
    },
  ],
])('a backup %s is restored', async (_, files) => {
  const here = installation();
  await here.restore(zipped(files));
  expect(await here.files()).toMatchObject({ 'replays/Zoë.rewind': SOUND['replays/Zoë.rewind'] });
});

test('what was damaged before the backup was made costs only itself, and is named', async () => {
  const here = installation();
  const settings = '{"name": "Zoë", "volume": 9, "players": {"../a": {"name": "Al"}}}';
  await here.restore(packed({ 'settings.json': settings, 'challenges/tries.json': '[1]' }));
  expect(Object.keys(here.household.players)).toEqual([
    'first',
    expect.stringMatching(/^player-\d+$/),
  ]);
  expect(here.warnings.join()).toMatch(/tries.json was partly damaged.*volume, the id of Al/);
});

test('a backup that could not be restored is not made', async () => {
  const here = installation();
  await here.disk.write('ledger/stars.jsonl', new Uint8Array(2 ** 25 + 1));
  await expect(here.backUp()).rejects.toThrow('"ledger/stars.jsonl" is over the limit of 32 MB.');
});

test.each(['read', 'write'])('a disk that fails to %s stops the backup', async (method) => {
  const here = installation();
  await here.disk.write('replays/a.rewind', 'a');
  vi.spyOn(here.disk, method).mockRejectedValueOnce(new Error('The disk failed.'));
  await expect(here.backUp()).rejects.toThrow('The disk failed.');
  expect(Object.keys(await here.files())).toEqual(['replays/a.rewind']);
});
