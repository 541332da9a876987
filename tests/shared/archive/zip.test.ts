import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { sourceOf } from '../../../shared/archive/byte-source';
import { readZip } from '../../../shared/archive/read-zip';
import { writeZip } from '../../../shared/archive/write-zip';

const MB = 1024 * 1024;
const bytesOf = (text) => new TextEncoder().encode(text);
const centralHeader = (archive) => archive.indexOf('PK\x01\x02', 0, 'latin1');

async function entriesOf(archive, limit = 100) {
  const entries = [];
  for await (const entry of readZip(archive.read ? archive : sourceOf(archive), limit)) {
    entries.push(entry);
  }
  return entries;
}

afterEach(() => vi.useRealTimers());

test('what is written opens in another library and in this one, with a clock in 1970', async () => {
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  const files = { 'Zoë/one.txt': bytesOf('one'.repeat(50_000)), empty: bytesOf('') };
  const archive = await buffer(
    writeZip(Object.entries(files).map(([path, bytes]) => ({ path, bytes }))),
  );
  expect(unzipSync(new Uint8Array(archive))).toEqual(files);
  const [one, empty] = await entriesOf(archive);
  expect([one.path, one.size, empty.path]).toEqual(['Zoë/one.txt', 150_000, 'empty']);
  expect(await one.read(MB)).toEqual(files['Zoë/one.txt']);
});

test('an entry has been taken before the next is asked for', async () => {
  let written = 0;
  const seen = [];
  function* entries() {
    for (const path of ['a', 'b', 'c']) {
      seen.push(written);
      yield { path, bytes: bytesOf(path) };
    }
  }
  for await (const piece of writeZip(entries())) written += piece.length;
  expect(seen[1]).toBeGreaterThan(seen[0]);
  expect(seen[2]).toBeGreaterThan(seen[1]);
});

test('an entry that fails ends the archive with its error', async () => {
  function* entries() {
    yield { path: 'a', bytes: bytesOf('a') };
    throw new Error('b could not be read.');
  }
  await expect(buffer(writeZip(entries()))).rejects.toThrow('b could not be read.');
});

test('folders and system files are left out, and paths have forward slashes', async () => {
  const names = ['top/', '__MACOSX/top/._a', 'top/._a', 'top/.DS_Store', 'top\\a', './b', '../c'];
  const archive = zipSync(Object.fromEntries(names.map((name) => [name, bytesOf('')])));
  expect((await entriesOf(archive)).map(({ path }) => path)).toEqual(['top/a', 'b', '../c']);
});

test('listing, and refusing a large file, read next to nothing', async () => {
  const archive = zipSync({ big: [new Uint8Array(8 * MB), { level: 0 }] });
  let read = 0;
  const [big] = await entriesOf({
    size: archive.length,
    read: (offset, length) => ((read += length), sourceOf(archive).read(offset, length)),
  });
  await expect(big.read(2 * MB)).rejects.toThrow('It is larger than the limit of 2 MB.');
  expect(read).toBeLessThan(MB / 4);
});

test('a file that is larger than its header says is given up early', async () => {
  const noise = Uint8Array.from({ length: 4 * MB }, (_, index) => (index * index) >> 9);
  const archive = Buffer.from(zipSync({ liar: [noise, { level: 0 }] }));
  for (const size of [22, centralHeader(archive) + 24]) archive.writeUInt32LE(100, size);
  let read = 0;
  const [liar] = await entriesOf({
    size: archive.length,
    read: (offset, length) => ((read += length), sourceOf(archive).read(offset, length)),
  });
  await expect(liar.read(8 * MB)).rejects.toThrow('It is damaged in the archive.');
  expect(read).toBeLessThan(MB);
});

test('a packed file never unpacks past the size that its header says', async () => {
  const archive = Buffer.from(zipSync({ liar: new Uint8Array(4 * MB) }));
  for (const size of [22, centralHeader(archive) + 24]) archive.writeUInt32LE(100, size);
  const [liar] = await entriesOf(archive);
  await expect(liar.read(MB)).rejects.toThrow('It is damaged in the archive.');
});

test('a changed byte costs its own file and no other', async () => {
  const archive = Buffer.from(zipSync({ a: bytesOf('first'), b: bytesOf('second') }, { level: 0 }));
  archive[archive.indexOf('first')] ^= 1;
  const [a, b] = await entriesOf(archive);
  await expect(a.read(MB)).rejects.toThrow('It is damaged in the archive.');
  expect(await b.read(MB)).toEqual(bytesOf('second'));
});

test.each([
  ['a password', 8, 1, 'It is locked with a password.'],
  ['an unknown method', 10, 14, 'It is packed in an unusual way.'],
])('a file with %s says so', async (_, field, value, message) => {
  const archive = Buffer.from(zipSync({ a: bytesOf('first') }));
  for (const at of [field - 2, centralHeader(archive) + field]) archive.writeUInt16LE(value, at);
  const [a] = await entriesOf(archive);
  await expect(a.read(MB)).rejects.toThrow(message);
});

test('too many files are refused before the first', async () => {
  const archive = zipSync({ a: bytesOf(''), b: bytesOf(''), c: bytesOf('') });
  await expect(readZip(sourceOf(archive), 2).next()).rejects.toThrow('limit of 2 files');
  expect(await entriesOf(archive, 3)).toHaveLength(3);
});

test.each([
  ['empty', bytesOf('')],
  ['text', bytesOf('no archive '.repeat(20))],
  ['cut short', zipSync({ a: bytesOf('first'.repeat(99)) }).subarray(0, 60)],
])('an archive that is %s is refused', async (_, archive) => {
  await expect(entriesOf(archive)).rejects.toThrow('It is not a ZIP archive, or it is damaged');
});
