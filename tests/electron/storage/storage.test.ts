import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesAt } from '../../../electron/storage/file-disk';
import { Mounts } from '../../../electron/storage/mounts';
import { Storage } from '../../../electron/storage/storage';
import { checkCall } from '../../../shared/calls/check-call';
import { FIRST_HOUSEHOLD } from '../../../shared/household';
import { handleOf } from '../../../shared/store/file-handle';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { bundle } from '../bundle';
import { sampleReplay } from '../sample-replay';

const worker = await bundle(new URL('../../../electron/storage/worker.ts', import.meta.url));

const LONG_REPLAY_BYTES = 500_000;

function setUp(script = worker) {
  const home = scratchFolder();
  const mounts = new Mounts(home);
  const storage = new Storage(script, mounts, filesAt(mounts).disk);
  const run = (name, ...args) => storage.run(checkCall(name, args));
  const read = (name, job) => run('replay:read', handleOf(`replays/${name}`), job);
  return { home, mounts, storage, run, read };
}

function workerScript(source) {
  const path = join(scratchFolder(), 'worker.cjs');
  writeFileSync(path, source);
  return path;
}

test('writes land in order, and a read sees those asked for before it', async () => {
  const { run, read } = setUp();
  for (const frames of [90_000, 2, 3])
    void run('round:autosave', 'a.rewind', sampleReplay({ frames }));
  expect(await read('a.rewind', 1)).toMatchObject({ frames: 3, owner: 'first' });
});

test('a refusal comes back as its sentence alone, and the thread works on', async () => {
  const { run, read } = setUp();
  await expect(read('a.rewind', 1)).rejects.toThrow(
    /^a\.rewind could not be read. It has been moved or deleted\.$/,
  );
  expect(await run('scores:bests')).toEqual([]);
});

test('a thread knows the files that were picked before it started, and since', async () => {
  const { mounts, run } = setUp();
  const paths = ['a', 'b'].map((name) => join(scratchFolder(), name));
  for (const path of paths) await run('bytes:save', mounts.add(path, 'write'), new Uint8Array(1));
  expect(paths.map(existsSync)).toEqual([true, true]);
});

test('cancelling a read harms neither a write nor the read that waits behind it', async () => {
  const { home, storage, run, read } = setUp();
  await run('round:autosave', 'a.rewind', sampleReplay());
  appendFileSync(join(home, 'replays', 'a.rewind'), ' '.repeat(LONG_REPLAY_BYTES));
  const [first, second] = [read('a.rewind', 1), read('a.rewind', 2)];
  await setImmediate();
  const write = run('round:finish', sampleReplay({ autosave: null }), '2026-12-25T10:31:00Z');
  storage.cancel(1);

  await expect(first).rejects.toThrow('cancelled');
  expect([(await second).frames, existsSync(join(home, (await write).row.file.token))]).toEqual([
    10,
    true,
  ]);
});

test('a short replay needs no second thread, and a long one does not hold up the writes', async () => {
  const { home, mounts, run } = setUp(
    workerScript(`const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', () => parentPort.postMessage({ value: threadId }));`),
  );
  const threadFor = (bytes) => {
    writeFileSync(join(home, 'a.rewind'), Buffer.alloc(bytes));
    return run('replay:read', mounts.add(join(home, 'a.rewind')), 1);
  };
  const writer = await run('scores:bests');
  expect(await threadFor(50_000)).toBe(writer);
  expect(await threadFor(LONG_REPLAY_BYTES)).not.toBe(writer);
});

test('cancelling stops a read that would never end', async () => {
  const { storage, read } = setUp(
    workerScript(`const { parentPort } = require('node:worker_threads');
      parentPort.on('message', ({ args: [{ name }] }) => {
        while (name === 'endless');
        parentPort.postMessage({ value: name });
      });`),
  );
  const [endless, next] = [read('endless', 1), read('short', 2)];
  await setImmediate();
  storage.cancel(1);
  await expect(endless).rejects.toThrow('cancelled');
  expect(await next).toBe('short');
});

test('a thread that dies fails its job, and the next job gets a new one', async () => {
  const script = workerScript('throw new Error("out of memory")');
  const { run } = setUp(script);
  await expect(run('scores:bests')).rejects.toThrow('stopped unexpectedly (out of memory)');
  writeFileSync(script, `require(${JSON.stringify(worker)})`);
  expect(await run('scores:bests')).toEqual([]);
});

test('an idle thread ends, and starts again on demand', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { run } = setUp(
    workerScript(`const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', () => parentPort.postMessage({ value: threadId }));`),
  );
  const first = await run('scores:bests');
  expect(await run('scores:bests')).toBe(first);
  vi.runAllTimers();
  expect(await run('scores:bests')).not.toBe(first);
});

test('a cancelled backup leaves nothing, and a cancelled restore is finished by the next', async () => {
  const [here, there] = [setUp(), setUp()];
  const path = join(scratchFolder(), 'all.rewindbackup');
  const save = (job) =>
    here.run('backup:save', here.mounts.add(path, 'write'), FIRST_HOUSEHOLD, job);
  const restore = (job) =>
    there.run('backup:restore', there.mounts.add(path), FIRST_HOUSEHOLD, job);
  await here.run('round:finish', sampleReplay({ autosave: null }), '2026-12-25T10:31:00.000Z');
  writeFileSync(join(here.home, 'replays', 'long.rewind'), randomBytes(5_000_000));

  const saving = save(1);
  while (readdirSync(dirname(path)).length === 0) await setImmediate();
  here.storage.cancel(1);
  await expect(saving).rejects.toThrow('cancelled');
  expect(readdirSync(dirname(path))).toEqual([]);
  await save(2);

  const restoring = restore(3);
  while (readdirSync(there.home).length === 0) await setImmediate();
  there.storage.cancel(3);
  await expect(restoring).rejects.toThrow('cancelled');
  await restore(4);
  expect(await there.run('scores:history', 'first')).toHaveLength(1);
  expect(await there.run('library:list')).toHaveLength(1);
});
