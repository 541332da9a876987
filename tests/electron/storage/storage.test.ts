import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHousekeepingHandlers } from '../../../electron/ipc/housekeeping-handlers';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import { Storage } from '../../../electron/storage/storage';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { bundle } from '../bundle';
import { sampleReplay } from '../sample-replay';

const worker = await bundle(new URL('../../../electron/storage/worker.ts', import.meta.url));

const LONG_REPLAY_BYTES = 500_000;

function setUp(script = worker) {
  const home = scratchFolder();
  return {
    home,
    storage: new Storage(script, home),
    slot: join(home, 'replays/continue-breakout-classic.rewind'),
  };
}

function workerScript(source) {
  const path = join(scratchFolder(), 'worker.cjs');
  writeFileSync(path, source);
  return path;
}

test('writes land in order, and a read sees those asked for before it', async () => {
  const { storage, slot } = setUp();
  for (const frames of [90_000, 2, 3])
    void storage.writer.run('autosave', sampleReplay({ frames }), null);
  expect(await storage.readReplay(slot, 1)).toMatchObject({ frames: 3, owner: 'first' });
});

test('a refusal comes back as its sentence alone, and the thread works on', async () => {
  const { home, storage } = setUp();
  await expect(storage.writer.run('readReplay', join(home, 'a.rewind'))).rejects.toThrow(
    /^a\.rewind could not be read: it has been moved or deleted\.$/,
  );
  expect(await storage.writer.run('bests')).toEqual([]);
});

test('cancelling a read harms neither a write nor the read that waits behind it', async () => {
  const { storage, slot } = setUp();
  await storage.writer.run('autosave', sampleReplay(), null);
  appendFileSync(slot, ' '.repeat(LONG_REPLAY_BYTES));
  const [first, second] = [storage.readReplay(slot, 1), storage.readReplay(slot, 2)];
  await setImmediate();
  const write = storage.writer.run('enterScore', sampleReplay());
  storage.cancelRead(1);
  await expect(first).rejects.toThrow('cancelled');
  expect([(await second).frames, existsSync((await write).row.path)]).toEqual([10, true]);
});

test('a short replay needs no second thread, and a long one does not hold up the writes', async () => {
  const { home, storage } = setUp(
    workerScript(`const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', () => parentPort.postMessage({ value: threadId }));`),
  );
  const threadFor = (bytes) => {
    writeFileSync(join(home, 'a.rewind'), Buffer.alloc(bytes));
    return storage.readReplay(join(home, 'a.rewind'), 1);
  };
  const writer = await storage.writer.run('bests');
  expect(await threadFor(50_000)).toBe(writer);
  expect(await threadFor(LONG_REPLAY_BYTES)).not.toBe(writer);

  const short = threadFor(50_000);
  storage.cancelRead(1);
  await expect(short).rejects.toThrow('cancelled');
});

test('cancelling stops a read that would never end', async () => {
  const { storage } = setUp(
    workerScript(`const { parentPort } = require('node:worker_threads');
      parentPort.on('message', ({ args: [path] }) => {
        while (path === 'endless');
        parentPort.postMessage({ value: path });
      });`),
  );
  const [endless, next] = [storage.readReplay('endless', 1), storage.readReplay('short', 2)];
  await setImmediate();
  storage.cancelRead(1);
  await expect(endless).rejects.toThrow('cancelled');
  expect(await next).toBe('short');
});

test('a thread that dies fails its job, and the next job gets a new one', async () => {
  const script = workerScript('throw new Error("out of memory")');
  const { storage } = setUp(script);
  await expect(storage.writer.run('bests')).rejects.toThrow('stopped unexpectedly (out of memory)');
  writeFileSync(script, `require(${JSON.stringify(worker)})`);
  expect(await storage.writer.run('bests')).toEqual([]);
});

test('an idle thread ends, and starts again on demand', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { storage } = setUp(
    workerScript(`const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', () => parentPort.postMessage({ value: threadId }));`),
  );
  const first = await storage.writer.run('bests');
  expect(await storage.writer.run('bests')).toBe(first);
  vi.runAllTimers();
  expect(await storage.writer.run('bests')).not.toBe(first);
});

test('a cancelled backup writes nothing, and a cancelled restore is finished by the next', async () => {
  const [here, there] = [setUp(), setUp()];
  const backup = join(scratchFolder(), 'all.rewindbackup');
  const handlersOf = ({ home, storage }) =>
    createHousekeepingHandlers({
      storage,
      settings: new SettingsFile(home),
      files: { handleOrNull: (path) => path, pathOf: (path) => path },
      dialogs: { pickTarget: async () => backup },
    });
  const [saver, restorer] = [handlersOf(here), handlersOf(there)];
  async function cancel(handlers, work) {
    await setImmediate();
    handlers['backup:cancel']();
    await expect(work).rejects.toThrow('cancelled');
  }
  await here.storage.writer.run('enterScore', sampleReplay());

  await saver['backup:pick']('save');
  await cancel(saver, saver['backup:save']());
  expect(existsSync(backup)).toBe(false);
  await saver['backup:save']();

  await cancel(restorer, restorer['backup:restore'](backup));
  await restorer['backup:restore'](backup);
  expect(await there.storage.writer.run('scoreHistory', 'first')).toHaveLength(1);
  expect(await there.storage.writer.run('listLibrary')).toHaveLength(1);
});
