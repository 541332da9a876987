// The manual's examples are what programs are written against, so they must stay true.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { runCli } from '../../../electron/cli/run-cli';

const FILE_NAMES = ['match.rewind', 'drop.rewind', 'scores.txt', 'door.rewind'];

function blocksOf(page, language) {
  const text = readFileSync(join(PROJECT_ROOT, 'docs', page), 'utf8');
  const block = new RegExp(`^\`\`\`(?:${language})\n([^]*?)^\`\`\``, 'gm');
  return Array.from(text.matchAll(block), ([, body]) => body);
}

const folder = mkdtempSync(join(tmpdir(), 'rewind-arcade-'));
afterAll(() => rmSync(folder, { recursive: true }));
const door = blocksOf('levels.md', 'xml').find((file) => file.includes('name="Door"'));
[...blocksOf('files.md', 'xml|tsv'), door].forEach((file, index) =>
  writeFileSync(join(folder, FILE_NAMES[index]), file),
);

async function outputOf(command) {
  let output = '';
  const write = (text) => Boolean((output += text));
  const args = command
    .split(' ')
    .map((arg) => (FILE_NAMES.includes(arg) ? join(folder, arg) : arg));
  await runCli(args, '1.0.0', { print: write, warn: write });
  return output;
}

const EXAMPLES = blocksOf('command-line.md', 'console')
  .flatMap((block) => block.split('$ rewind-arcade ').slice(1))
  .map((example) => example.split(/\n([^]*)/, 2));

test.each(EXAMPLES)('%s prints what the manual shows', async (command, output) => {
  expect(await outputOf(command)).toBe(output);
});

test('games --json has the mode that the manual shows', async () => {
  const [shown] = blocksOf('command-line.md', 'json');
  expect(JSON.parse(await outputOf('games --json'))).toContainEqual(JSON.parse(shown));
});
