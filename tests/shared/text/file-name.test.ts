import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toFileName } from '../../../shared/text/file-name';
import { scratchFolder } from '../../e2e/harness/scratch-folder';

test.each([
  ['Zoë’s 城', 'Zoë’s 城.xml'],
  ['Up/Down: "why?"', 'Up Down why.xml'],
  ['..\\../etc', 'etc.xml'],
  ['--help', 'help.xml'],
  ['The end. . .', 'The end.xml'],
  ['two\r\nlines\u0000\u202e', 'two lines.xml'],
  ['Zoe\u0308', 'Zo\u00eb.xml'],
  ['???', 'Untitled.xml'],
  ['con', 'con_.xml'],
  ['NUL .tar', 'NUL_ .tar.xml'],
  ['COM¹', 'COM¹_.xml'],
  ['Console', 'Console.xml'],
  ['Con Air', 'Con Air.xml'],
])('the title %j is the file %j', (title, name) => {
  expect(toFileName(title, 'xml')).toBe(name);
});

test('a name that differs from another only in case, or in how an accent is spelt, is numbered', () => {
  expect(toFileName('Zo\u00eb', 'xml', ['ZOE\u0308.XML', 'zoë (2).xml'])).toBe('Zoë (3).xml');
});

test('any titles make as many files, under the very names given', () => {
  const folder = scratchFolder();
  const random = fc.sample(fc.string({ unit: 'binary-ascii' }), { seed: 1, numRuns: 100 });
  const names = [];
  for (const title of [...random, '🎲'.repeat(300), '🎲'.repeat(301), 'a', 'A']) {
    names.push(toFileName(title, 'rewind', names));
    writeFileSync(join(folder, names.at(-1)), '', { flag: 'wx' });
  }
  expect(readdirSync(folder).sort()).toEqual(names.sort());
});
