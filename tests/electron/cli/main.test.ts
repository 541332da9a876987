import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { replayOf, replayWith } from '../../shared/replay/files';

/** Starts the command line under plain Node, with a heap of 512 MB, on a file. */
function start(command, file, ...flags) {
  const path = join(scratchFolder(), 'match.rewind');
  writeFileSync(path, file);
  const node = ['--max-old-space-size=512', '--import', 'tsx', 'electron/cli/main.ts'];
  const child = spawn(process.execPath, [...node, command, path, ...flags], { cwd: PROJECT_ROOT });
  const status = once(child, 'close').then(([code]) => code);
  return { stdout: child.stdout, ending: Promise.all([status, text(child.stderr)]) };
}

test('output far larger than a pipe arrives whole', async () => {
  const { stdout, ending } = start('state', replayOf('.*500'), '--frame', '0..500');
  const lines = (await text(stdout)).trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).frame)).toEqual([...Array(501).keys()]);
  expect(await ending).toEqual([0, '']);
});

test('a closed pipe ends the command quietly', async () => {
  const { stdout, ending } = start('state', replayOf('.*5000'), '--frame', '0..5000');
  stdout.once('data', () => stdout.destroy());
  expect(await ending).toEqual([0, '']);
});

test('60 MB of what is costliest to parse are read within the heap', async () => {
  const tags = `<A${' '.repeat(16_000)}b="${'c '.repeat(100)}"/>`.repeat(1000);
  const span = `<span>${'\r\n'.repeat(22_000_000)}jump</span>`;
  const { ending } = start('verify', replayWith(`${tags}<inputs>${span}</inputs>`));
  expect(await ending).toEqual([2, expect.stringContaining('line 22000002: "jump" is not')]);
});
