import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { findReplays, wasMeantAsReplay } from '../../../electron/storage/replays/find-replays';
import { scratchFolder } from '../../e2e/harness/scratch-folder';

test('a replay under any name is known by its opening, in any encoding that opens', () => {
  const folder = scratchFolder();
  // Each opening ends inside a character.
  const xml = `<replay><player>${'🎣é'.repeat(2000)}`;
  const files = {
    'latin1.txt': Buffer.from('<!-- Zoë --><replay>', 'latin1'),
    'marked.txt': Buffer.from(`\ufeff ${xml}`),
    'notes.txt': Buffer.from('My <replay> of Friday'),
    'picture.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d, 0xff]),
    'plain.txt': Buffer.from(` ${xml}`),
    'utf16-bare.txt': Buffer.from(`<replay>${'<span/>'.repeat(9)}`, 'utf16le'),
    'utf16be.txt': Buffer.from(`\ufeff${xml}`, 'utf16le').swap16(),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const meant = [...findReplays([folder])].filter(wasMeantAsReplay);
  expect(meant.map(({ path }) => basename(path))).toEqual([
    'latin1.txt',
    'marked.txt',
    'plain.txt',
    'utf16-bare.txt',
    'utf16be.txt',
  ]);
});
