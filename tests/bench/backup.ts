// Backs up and restores on the app's own storage thread, and watches the memory of the process.
import { randomUUID } from 'node:crypto';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Mounts } from '../../electron/storage/mounts';
import { StorageThread } from '../../electron/storage/storage-thread';
import { FIRST_HOUSEHOLD } from '../../shared/household';
import { figure, report, section } from './report';

const MB = 1024 * 1024;
const WORKER = join(import.meta.dirname, '../../out/main/worker.cjs');

function writeLibrary(home, files, frames) {
  const spot = () => Math.floor(100 + 400 * Math.random());
  const moves = Array.from({ length: frames }, () => `@${spot()},${spot()}`).join(' ');
  mkdirSync(join(home, 'replays'), { recursive: true });
  let bytes = 0;
  for (let seed = 0; seed < files; seed++) {
    const text =
      `<replay format="1" game="shapes" mode="studio" rules="1" seed="${seed}">` +
      `<inputs><span from="0">${moves}</span></inputs>` +
      `<result frames="${frames}" score="0" rewinds="0"/><round id="${randomUUID()}"/></replay>`;
    writeFileSync(join(home, 'replays', `${seed}.rewind`), text);
    bytes += text.length;
  }
  return bytes;
}

async function measure(name, home, path) {
  const mounts = new Mounts(home);
  const thread = new StorageThread(WORKER, mounts);
  await thread.run({ name: 'packs:list', args: [] });
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 10);
  await thread.run({ name, args: [mounts.add(path, 'write'), FIRST_HOUSEHOLD] });
  clearInterval(watch);
  thread.stop();
  const seconds = figure((performance.now() - start) / 1000);
  return `${seconds} s, from ${figure(before / MB)} to ${figure(peak / MB)} MB`;
}

export async function backup({ folder }) {
  section('Backups', 'ten times the bytes take no more memory');
  for (const [files, frames] of [
    [10, 116_000],
    [100, 116_000],
    [2000, 200],
  ]) {
    const [home, path] = [
      join(folder, `backed-up-${files}`),
      join(folder, `${files}.rewindbackup`),
    ];
    const bytes = writeLibrary(home, files, frames);
    report(`back up ${files} replays`, await measure('backup:save', home, path));
    report(`restore ${files} replays`, await measure('backup:restore', `${home}-restored`, path));
    report(
      `size of ${files}`,
      `${figure(bytes / MB)} MB, packed in ${figure(statSync(path).size / MB)} MB`,
    );
  }
}
