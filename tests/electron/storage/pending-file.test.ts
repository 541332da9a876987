import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PendingFile } from '../../../electron/storage/files/atomic-write';
import { PendingVideos } from '../../../electron/storage/pending-videos';
import { unixOnly } from '../../e2e/harness/platform';
import { scratchFolder } from '../../e2e/harness/scratch-folder';

function olderFile() {
  const folder = scratchFolder();
  const path = join(folder, 'clip.mp4');
  writeFileSync(path, 'older');
  const contents = () =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return { path, contents };
}

test('pieces go where they are put, and replace the older file only at the end', async () => {
  const { path, contents } = olderFile();
  const file = await PendingFile.open(path);
  await file.write(Buffer.from('....body'), 0);
  await file.write(Buffer.from('head'), 0);
  expect(readFileSync(path, 'utf8')).toBe('older');
  await file.commit();
  expect(contents()).toEqual(['headbody']);
});

test('a video whose page has gone leaves nothing, and takes no more pieces', async () => {
  const { path, contents } = olderFile();
  const videos = new PendingVideos();
  const video = await videos.begin(path);
  await videos.write(video, Buffer.from('half'), 0);
  await videos.discardAll();
  expect(contents()).toEqual(['older']);
  expect(() => videos.finish(video)).toThrow('no longer being made');
});

test.runIf(unixOnly('ulimit'))(
  'a disk that takes only part of a piece spares the older file',
  () => {
    const { path, contents } = olderFile();
    const module = new URL('../../../electron/storage/files/atomic-write.ts', import.meta.url).href;
    const script = `const { PendingFile } = await import(${JSON.stringify(module)});
    process.on('SIGXFSZ', () => {});
    const file = await PendingFile.open(process.argv[1]);
    await file.write(Buffer.alloc(4_000_000), 0);
    await file.commit();`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, path];
    const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 2000; exec "$@"', 'sh', ...node]);
    expect(String(stderr)).toContain('clip.mp4 could not be saved. The disk has no room');
    expect(contents()).toEqual(['older']);
  },
);
