import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { pageText } from '../../shared/pages/page-text';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { writeTry } from '../challenge-files';
import { run } from './run';

const MB = 1024 * 1024;
const xmlOf = (player) => readFileSync(writeTry(join(scratchFolder(), 'a'), { player }), 'utf8');
const zipOf = (files, level = 0) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([k, v]) => [k, Buffer.from(v)])), {
      level,
    }),
  );

async function rank(files, target = '', prepare = () => {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  prepare(folder);
  const { status, out, err } = await run('standings', join(folder, target), '--json');
  const players = JSON.parse(out).map(({ player }) => player);
  return {
    status,
    players,
    problems: err
      .replaceAll(folder + sep, '')
      .split('\n')
      .slice(0, -1),
  };
}

/** An archive whose every file claims to unpack to a size. */
function claiming(archive, size) {
  for (let at = -1; (at = archive.indexOf('PK\x01\x02', at + 1, 'latin1')) >= 0;)
    archive.writeUInt32LE(size, at + 24);
  return archive;
}

test('every file that is named as a replay is ranked or reported', async () => {
  const files = {
    'a.rewind': '',
    'b.REWIND': Buffer.alloc(300),
    'c.rewind (1)': `Here is my round!\n${xmlOf('Cy')}`,
    'd.rewind': xmlOf('Di'),
    '._d.rewind': Buffer.alloc(82),
    'levels.rewindpack': '<pack/>',
  };
  expect(await rank(files)).toEqual({
    status: 1,
    players: ['Di'],
    problems: [
      'a.rewind: The file is empty.',
      'b.REWIND: This is not a replay: it is not XML.',
      'c.rewind (1): This is not a replay: it is not XML.',
    ],
  });
});

test.skipIf(process.platform === 'win32')('so is a link that leads nowhere', async () => {
  const link = (folder) => symlinkSync('gone', join(folder, 'a.rewind'));
  expect((await rank({}, '', link)).problems).toEqual(['a.rewind: It has been moved or deleted.']);
});

test('a replay or its page is found under any name, in a folder and in an archive alike', async () => {
  const page = pageText(parseReplay(xmlOf('Cy'), 'cy.rewind'));
  const files = {
    'marked.txt': `\ufeff ${xmlOf('Al')}`,
    'wide.dat': Buffer.from(`\ufeff${xmlOf('Bo')}`, 'utf16le').swap16(),
    'mailed.HTML': `${'This came from outside the school. '.repeat(200)}${page}`,
    'notes.txt': 'My <replay> of Friday',
    'picture.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d, 0xff]),
    'essay.docx': zipOf({ 'x.rewind': '' }),
  };
  const found = { status: 0, players: ['Al', 'Bo', 'Cy'], problems: [] };
  expect(await rank(files)).toEqual(found);
  expect(await rank({ 'all.zip': zipOf(files, 6) })).toEqual(found);
  expect(await rank({ download: zipOf(files) }, 'download')).toEqual(found);
});

test('archives in archives are read, and what is damaged in one is named', async () => {
  const inner = zipOf({ 'bo.rewind': xmlOf('Bo'), 'cy.rewind': xmlOf('Cy') });
  inner[inner.indexOf('Cy')] ^= 1;
  const files = {
    'all.zip': zipOf({ 'al.rewind': xmlOf('Al'), '__MACOSX/._al.rewind': 'x', 'w/in.zip': inner }),
    'cut.zip': inner.subarray(0, 99),
  };
  expect(await rank(files)).toEqual({
    status: 1,
    players: ['Al', 'Bo'],
    problems: [
      'all.zip/w/in.zip/cy.rewind: It is damaged in the archive.',
      'cut.zip: It is not a ZIP archive, or it is damaged or cut short.',
    ],
  });
});

test('what is past a limit is refused unread, and costs no other file', async () => {
  const many = Object.fromEntries(Array.from({ length: 17 }, (_, n) => [`${n}.rewind`, '']));
  const files = {
    'a.zip': claiming(zipOf({ 'huge.rewind': '', 'film.mp4': '' }), 1000 * MB),
    'b.zip': claiming(zipOf(many), 63 * MB),
    'c.zip': [1, 2, 3].reduce((zip) => zipOf({ 'c.zip': zip }), zipOf({})),
    'di.rewind': xmlOf('Di'),
  };
  expect(await rank(files)).toEqual({
    status: 1,
    players: ['Di'],
    problems: [
      'a.zip/huge.rewind: It is larger than the limit of 64 MB.',
      'b.zip: An archive may hold at most 10,000 files and 1,024 MB.',
      'c.zip/c.zip/c.zip/c.zip: Archives in archives are read only 3 deep.',
    ],
  });
});
