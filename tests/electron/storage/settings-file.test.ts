import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { filesAt } from '../../../electron/storage/file-disk';
import * as disk from '../../../electron/storage/files/operations';
import { Mounts } from '../../../electron/storage/mounts';
import { settingsOf } from '../../../shared/household';
import { DEFAULT_SETTINGS } from '../../../shared/settings';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import {
  FIRST_SETTINGS,
  formatSettings,
  parseSettings,
} from '../../../shared/store/settings/stored-settings';
import { scratchFolder } from '../../e2e/harness/scratch-folder';

const GOLDEN = readFileSync(
  new URL('../../fixtures/golden/settings.json', import.meta.url),
  'utf8',
);

const alone = (settings) => ({ playing: 'first', players: { first: settings } });
const playerIn = (file) => settingsOf(file.current.household);

const openAt = (folder) => SettingsFile.open(filesAt(new Mounts(folder)));

async function open(content, folder = scratchFolder()) {
  writeFileSync(join(folder, 'settings.json'), content);
  const file = await openAt(folder);
  await file.drained();
  return { file, folder };
}

test('the golden file reads as it always has, and is written back the same', async () => {
  const { file } = await open(GOLDEN);
  expect(file.warnings).toEqual([]);
  expect(file.current).toMatchObject({
    household: alone({
      name: 'Zoë',
      volume: 0.25,
      muted: true,
      layout: 'flow',
      motion: 'reduced',
      keys: { undo: ['U', 'CmdOrCtrl+Z'] },
      progress: { 'pod-chase/par': { 1: 3, 2: 0 } },
      rewindTaught: true,
    }),
    window: { x: -40, y: 30, width: 1024, height: 700, maximized: true },
    folder: '/home/zoe/Replays',
    recentFiles: ['/home/zoe/Replays/match.rewind'],
  });
  expect(JSON.parse(formatSettings(file.current))).toMatchObject(JSON.parse(GOLDEN));
});

test('a missing file means the defaults, with no warning', async () => {
  const file = await openAt(join(scratchFolder(), 'not', 'there'));
  expect([file.current, file.warnings]).toEqual([FIRST_SETTINGS, []]);
});

test('a byte-order mark, missing fields and unknown ones are no damage', async () => {
  const { file } = await open('\ufeff{"volume": 0.5, "colour": "red"}');
  expect(playerIn(file)).toEqual({ ...DEFAULT_SETTINGS, volume: 0.5, colour: 'red' });
  expect(file.warnings).toEqual([]);
});

test.each(['', GOLDEN.slice(0, 60), '[]', 'null', '\0\0\0'])('%j is set aside', async (text) => {
  const { file, folder } = await open(text);
  expect(file.current).toEqual(FIRST_SETTINGS);
  expect(file.warnings).toEqual([expect.stringMatching(/damaged.*as settings\.old\.json\.$/)]);
  expect(readFileSync(join(folder, 'settings.old.json'), 'utf8')).toBe(text);
  expect((await openAt(folder)).warnings).toEqual([]);
});

test('a spare comma, a comment and single quotes read like a clean file', async () => {
  const { file } = await open(`{\n  "volume": 0.5, // quieter\n  'name': 'Ada',\n}`);
  expect(playerIn(file)).toEqual({ ...DEFAULT_SETTINGS, volume: 0.5, name: 'Ada' });
  expect(file.warnings).toEqual([]);
});

test.each([
  ['"Zoë",', '"Zoë"', `line 4, column 3 (invalid character '\\"')`],
  ['"Zoë"', '“Zoë”', `line 3, column 11 (invalid character '“')`],
  ['true', 'True', `line 6, column 12 (invalid character 'T')`],
  ['  },', '  ,', '(invalid end of input)'],
])('typing %j as %j is named by its place, and costs nobody anything', async (from, to, place) => {
  const { file, folder } = await open(formatSettings(parseSettings(GOLDEN).stored));
  const players = { first: playerIn(file), ada: { ...DEFAULT_SETTINGS, name: 'Ada' } };
  await file.save({ playing: 'ada', players });
  const edit = readFileSync(join(folder, 'settings.json'), 'utf8').replace(from, to);

  const { file: next } = await open(edit, folder);
  expect(next.warnings).toEqual([expect.stringContaining(place)]);
  expect(next.warnings[0]).toMatch(/as the app last saved them\. .* as settings\.old\.json\.$/);
  expect(next.current).toEqual(file.current);
  expect(readFileSync(join(folder, 'settings.old.json'), 'utf8')).toBe(edit);
  expect(await openAt(folder)).toMatchObject({ current: file.current, warnings: [] });
});

test('a file that was set aside is never overwritten by the next', async () => {
  const { folder } = await open('first');
  await open('second', folder);
  expect(readFileSync(join(folder, 'settings.old.json'), 'utf8')).toBe('first');
  expect(readFileSync(join(folder, 'settings.old-2.json'), 'utf8')).toBe('second');
});

test('one bad value costs neither the other fields nor its neighbours in a table', async () => {
  const { file, folder } = await open(
    GOLDEN.replace('0.25', '11').replace('"keys": {', '"keys": { "redo": 7,'),
  );
  expect(file.warnings).toEqual([expect.stringContaining('(volume, keys)')]);
  const settings = playerIn(await openAt(folder));
  expect(settings).toMatchObject({ name: 'Zoë', volume: 0.7, layout: 'flow' });
  expect(settings.keys).toEqual({ undo: ['U', 'CmdOrCtrl+Z'] });
});

test('a file from a newer version gives what it can, and is kept', async () => {
  const { file, folder } = await open(GOLDEN.replace('"format": 1', '"format": 2'));
  expect(playerIn(file).name).toBe('Zoë');
  expect(file.warnings).toEqual([expect.stringContaining('newer version')]);
  expect(readdirSync(folder)).toContain('settings.old.json');
});

test('settings that could not be saved go out with the next write', async () => {
  const folder = scratchFolder();
  const file = await openAt(folder);
  mkdirSync(join(folder, 'settings.json'));
  await expect(file.save(alone({ ...DEFAULT_SETTINGS, name: 'Ada' }))).rejects.toThrow(
    'It is a folder',
  );
  rmSync(join(folder, 'settings.json'), { recursive: true });
  file.remember({ folder: '/games' });
  await file.drained();
  expect(playerIn(await openAt(folder)).name).toBe('Ada');
});

test.each([
  ['UTF-16', Buffer.from('\ufeff{"name":"Zoë","volume":0.2}', 'utf16le'), 0],
  ['Windows-1252', Buffer.from('{"name":"Zoë","volume":0.2}', 'latin1'), 1],
])('a file in %s is read, and its bytes outlive the next write', async (_name, bytes, warnings) => {
  const { file, folder } = await open(bytes);
  expect(file.warnings).toHaveLength(warnings);
  await file.save(alone({ ...playerIn(file), muted: true }));
  await file.save(alone({ ...playerIn(file), layout: 'flow' }));
  expect(playerIn(await openAt(folder))).toMatchObject({ name: 'Zoë', volume: 0.2 });
  expect(readdirSync(folder)).toEqual(['settings.json', 'settings.last.json', 'settings.old.json']);
  expect(readFileSync(join(folder, 'settings.old.json'))).toEqual(bytes);
});

test('a field that only another version knows outlives a write', async () => {
  const { file, folder } = await open('{"name": "Zoë", "theme": {"dark": true}}');
  await file.save(alone({ ...playerIn(file), muted: true }));
  expect(playerIn(await openAt(folder))).toMatchObject({ muted: true, theme: { dark: true } });
});

test('the page cannot slip a folder in among the settings', async () => {
  const { file, folder } = await open('{}');
  await file.save(alone({ ...DEFAULT_SETTINGS, folder: '/etc' }));
  expect([file.current.folder, (await openAt(folder)).current.folder]).toEqual([null, null]);
});

test('a file that cannot be read is left alone, and later gains only what was changed', async () => {
  const lock = vi.spyOn(disk, 'readWholeFileSync').mockImplementation(() => {
    throw Object.assign(new Error('locked'), { code: 'EBUSY' });
  });
  const { file, folder } = await open(GOLDEN);
  expect(file.warnings).toEqual([expect.stringContaining('Another program is using it')]);
  const changed = { ...DEFAULT_SETTINGS, volume: 1, keys: { redo: ['R'] } };
  await expect(file.save(alone(changed))).rejects.toThrow('Another program');
  lock.mockRestore();
  expect(readFileSync(join(folder, 'settings.json'), 'utf8')).toBe(GOLDEN);

  await file.save(alone(changed));
  await file.save(alone({ ...changed, name: 'Ada' }));
  expect((await openAt(folder)).current).toMatchObject({
    household: alone({
      name: 'Ada',
      volume: 1,
      layout: 'flow',
      keys: { undo: ['U', 'CmdOrCtrl+Z'], redo: ['R'] },
    }),
    folder: '/home/zoe/Replays',
  });
});

test('the recent files are the last ten, newest first, each once', async () => {
  const { file } = await open('{}');
  for (const name of 'abcdefghijkc') file.rememberFile(name);
  await file.drained();
  expect(file.current.recentFiles.join('')).toBe('ckjihgfedb');
});
