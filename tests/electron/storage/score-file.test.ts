import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { HEADER, line, row } from '../../shared/scores/books';
import { storeAt } from '../store-at';

async function enterTwice(bytes, folder = scratchFolder()) {
  const path = join(folder, 'scores.txt');
  writeFileSync(path, bytes);
  const file = storeAt(folder).scoreFile;
  await file.update((book) => book.enter(row({ seed: 7 })));
  const { warnings } = await file.read();
  await storeAt(folder).scoreFile.update((book) => book.enter(row({ seed: 8 })));
  return { folder, warnings, text: readFileSync(path, 'utf8') };
}

test.each([
  ['nothing but zeros', Buffer.alloc(512), 'it is not text'],
  [
    'a workbook',
    Buffer.from('PK\x03\x04\x14\0\0\0\x08\0\xff\xfexl/workbook.xml', 'latin1'),
    'not text',
  ],
  ['Cyrillic', Buffer.from(`${HEADER}\n${line({ name: '\xc8\xe2\xe0\xed' })}\n`, 'latin1'), '1252'],
  ['a rounded seed', Buffer.from(`${HEADER}\n${line({ seed: '4.29E+09' })}\n`), '"seed"'],
])('a file with %s is kept once, and the warning says where', async (_name, bytes, cause) => {
  const { folder, warnings, text } = await enterTwice(bytes);
  expect(readdirSync(folder)).toEqual(['scores.old.txt', 'scores.txt']);
  expect(readFileSync(join(folder, 'scores.old.txt'))).toEqual(bytes);
  expect(warnings).toEqual([expect.stringMatching(`${cause}.*kept as scores.old.txt`)]);
  expect(text.startsWith(HEADER)).toBe(true);
});

test('a copy never replaces an earlier one', async () => {
  const { folder } = await enterTwice('first');
  await enterTwice('second', folder);
  expect(readFileSync(join(folder, 'scores.old.txt'), 'utf8')).toBe('first');
  expect(readFileSync(join(folder, 'scores.old-2.txt'), 'utf8')).toBe('second');
});

test.each(['', `${HEADER}\n${line()}\n`])('what the app wrote needs no copy: %j', async (text) => {
  expect(readdirSync((await enterTwice(text)).folder)).toEqual(['scores.txt']);
});
