import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { run } from './run';

const level = (name, rows) =>
  `<level name="${name}" turns="16" solid="true" par="5">${rows.map((row) => `<row>${row}</row>`).join('')}</level>`;
const pack = (...levels) =>
  `<pack format="2" game="pod-chase" mode="echo-custom">${levels.join('\n')}</pack>`;
const replay = (mode, inside) =>
  `<replay format="2" game="pod-chase" mode="${mode}" rules="1" seed="0">${inside}</replay>`;

async function solve(text, ...flags) {
  const path = join(scratchFolder(), 'file');
  writeFileSync(path, text);
  const { status, out, err } = await run('solve', path, ...flags);
  return { status, out, err: err.replaceAll(path, 'file') };
}

test("solves each level of a pack, whatever par it declares, and names those that can't be played", async () => {
  const file = pack(level('Near', ['S*']), level('Draft', ['S.']), level('Sealed', ['S#*']));
  const { status, out, err } = await solve(file, '--json');
  expect(JSON.parse(out)).toEqual([
    { name: 'Near', par: 1, tokens: 'E', proven: true },
    { name: 'Sealed', par: null, tokens: null, proven: true },
  ]);
  expect([status, err]).toEqual([1, 'file: Level "Draft": There are no pods to catch.\n']);
});

test('solves the built-in stage that a replay plays', async () => {
  const { out } = await solve(replay('echo', '<options stage="20"/><inputs/>'), '--json');
  expect(JSON.parse(out)).toMatchObject([{ name: 'Full House', par: 5, proven: true }]);
  expect((await solve(replay('echo', '<inputs/>'))).out).toBe(
    'Hold the Door: par 2, by W W loop E E E E E\n',
  );
});

test('cannot tell about a level that is too large for its time', async () => {
  const rows = ['S.o.o.o.o.o.A.*', ...Array(6).fill('..o.o.o.o.o.###'), 'a#.............'];
  rows[6] = '#.o.o.o.o.o.###';
  expect(await solve(pack(level('Vast', rows)), '--seconds', '0.2')).toEqual({
    status: 0,
    out: 'Vast: could not tell\n',
    err: '',
  });
});

test('refuses another mode, and a time that is none', async () => {
  expect(await solve(replay('classic', '<inputs/>'))).toMatchObject({
    status: 2,
    err: 'file: Only Echo stages and levels of Pod Chase can be solved.\n',
  });
  expect((await solve(pack(), '--seconds', 'soon')).err).toBe(
    '--seconds takes a number above 0, not "soon".\n',
  );
});
