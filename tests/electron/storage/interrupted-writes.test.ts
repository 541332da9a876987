import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';

import { describe, expect, test } from 'vitest';
import { Mounts } from '../../../electron/storage/mounts';
import { Storage } from '../../../electron/storage/storage';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import { unixOnly } from '../../e2e/harness/platform';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { bundle } from '../bundle';
import { PURE } from '../sample-replay';
import { storeAt } from '../store-at';

const KINDS = ['settings', 'score', 'same', 'new'];
const writer = await bundle(new URL('./writer-process.ts', import.meta.url));

function write(args, { limits = 'true', env = {} } = {}) {
  const command = [
    '-c',
    `${limits}; exec "$@"`,
    'sh',
    process.execPath,
    writer,
    ...args.map(String),
  ];
  const { stdout, signal } = spawnSync('/bin/sh', command, { encoding: 'utf8', env });
  return { signal, ...(stdout && JSON.parse(stdout)) };
}

function usedFolder() {
  const folder = scratchFolder();
  for (const kind of ['settings', 'score', 'same']) write([folder, kind, 1]);
  return folder;
}

function contents(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'));
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
  );
}

/** Opens every file, as a fresh launch would, and says which write each kind of data is from. */
async function openAll(folder, opened) {
  const store = storeAt(folder);
  const settings = await SettingsFile.open(store.files);
  const board = await store.boards.board(PURE);
  expect([...settings.warnings, ...board.warnings, ...(await store.ledger.repair())]).toEqual([]);
  expect(board.top.filter(({ file }) => file === null)).toEqual([]);

  const rounds = [];
  for (const [name, text] of Object.entries(contents(folder))) {
    if (!name.endsWith('.rewind')) continue;
    if (!opened.has(text)) opened.set(text, await store.replays.read(name));
    if (opened.get(text).autosave) rounds.push(opened.get(text).frames);
  }
  const round = Math.max(...rounds);
  const name = Number(settings.current.household.players.first.name);
  return {
    settings: name,
    score: board.top[0].score,
    same: round,
    new: round,
    rounds,
    total: board.total,
  };
}

describe.runIf(unixOnly('kills and limits'))('a write that cannot finish', () => {
  test('a kill at any step of a write leaves every file whole: the old content or the new', async () => {
    const folder = usedFolder();
    const kills = KINDS.flatMap((kind) =>
      // With no file to replace, a write is one step shorter.
      Array.from({ length: write([folder, kind, 2]).steps - 1 }, (_, step) => [kind, step + 1]),
    );
    const opened = new Map();
    const outcomes = new Set();
    let before = await openAll(folder, opened);

    for (const [index, [kind, killAt]] of kills.entries()) {
      const number = 3 + index;
      const where = `${kind} ${number}, killed at step ${killAt}`;
      expect(write([folder, kind, number, killAt]).signal, where).toBe('SIGKILL');

      const after = await openAll(folder, opened);
      const landed = after[kind] === number;
      expect(after[kind], where).toBe(landed ? number : before[kind]);
      expect(after.total, where).toBe(before.total + Number(landed && kind === 'score'));
      if (kind === 'new') expect(after.rounds, where).toContain(before.new);
      outcomes.add(`${kind} ${landed}`);
      before = after;
    }
    expect(outcomes.size, 'each kind was killed both before and after its rename').toBe(8);

    const leftovers = () => Object.keys(contents(folder)).filter((name) => name.endsWith('.tmp'));
    expect(leftovers()).not.toEqual([]);
    await new Storage('', new Mounts(folder)).tidy(Date.now());
    expect(leftovers()).toEqual([]);

    const store = storeAt(folder);
    const orphans = async () =>
      (await store.library.list()).filter(({ autosave, use }) => !autosave && use !== 'score');
    const missed = (await orphans()).length;
    expect(missed, 'kills between a score’s replay and its row').toBeGreaterThan(0);
    await store.repair();
    expect([await orphans(), (await store.boards.board(PURE)).total]).toEqual([
      [],
      before.total + missed,
    ]);
    expect((await store.ledger.read()).all('pending-scores')).toEqual([]);
  });

  test('with no room for a file, all is as it was, and can be saved again', async () => {
    const folder = usedFolder();
    const before = contents(folder);
    for (const kind of KINDS) {
      expect(write([folder, kind, 2], { limits: 'ulimit -f 0' }).failure).toMatch(
        /^[\w.-]+ could not be saved. The disk has no room/,
      );
      expect(contents(folder)).toEqual(before);
    }
    for (const kind of KINDS) write([folder, kind, 2]);
    expect(await openAll(folder, new Map())).toMatchObject({ settings: 2, score: 2, same: 2 });
  });

  test('with room for only part of the score file, the part does not replace the whole', () => {
    const folder = usedFolder();
    const scores = join(folder, 'scores.txt');
    const [, row] = fs.readFileSync(scores, 'utf8').split('\n');
    fs.appendFileSync(scores, `${row}\n`.repeat(200));
    const before = contents(folder);
    expect(write([folder, 'score', 2], { limits: 'ulimit -f 4' }).failure).toMatch(/^scores\.txt/);
    expect(contents(folder)['scores.txt']).toBe(before['scores.txt']);
    expect(Object.keys(contents(folder)).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  test('in a read-only folder, all is as it was, and the message says why', () => {
    const folder = usedFolder();
    const before = contents(folder);
    const setMode = (mode) =>
      [folder, join(folder, 'replays'), join(folder, 'ledger')].forEach((one) =>
        fs.chmodSync(one, mode),
      );
    setMode(0o555);
    const results = KINDS.map((kind) => write([folder, kind, 2], { env: { UNPRIVILEGED: '1' } }));
    setMode(0o755);
    for (const { failure } of results) expect(failure).toMatch(/its folder is read-only\.$/);
    expect(contents(folder)).toEqual(before);
  });
});
