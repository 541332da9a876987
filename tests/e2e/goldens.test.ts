// The goldens were recorded under Node. Electron has another V8, and must play them bit for bit.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { SANDBOX_SWITCHES } from '../../build/runtime/runtime';
import { parseReplay } from '../../shared/replay/parse-replay';
import { goldenFiles } from '../recording/goldens';
import { launch } from './harness/launch';

const GOLDENS = goldenFiles().map(({ name, path }) => ({
  name,
  path,
  ...parseReplay(readFileSync(path, 'utf8'), name),
}));

test('with no display, the built app verifies each in Electron', () => {
  const entry = join(import.meta.dirname, 'harness/run-commands.cjs');
  const COMMANDS = JSON.stringify(GOLDENS.map(({ path }) => ['verify', path, '--json']));
  const printed = execFileSync(inject('runtime').executable, [entry, ...SANDBOX_SWITCHES], {
    env: { ...process.env, DISPLAY: undefined, COMMANDS },
    encoding: 'utf8',
  });
  const lines = printed.trim().split('\n');
  expect(lines).toHaveLength(2 * GOLDENS.length);
  for (const { name, definition, frames, score, main } of GOLDENS) {
    const [report, status] = lines.splice(0, 2).map((line) => JSON.parse(line));
    const { game, mode } = definition.id;
    const { checksum } = main.checks.at(-1);
    expect(report, name).toMatchObject({ game, mode, frames, score, checksum });
    // A status of 0 takes every span's checksum.
    expect(status, name).toBe(0);
  }
});

test('the window opens each at its last frame, and finds no disagreement', async () => {
  const app = await launch();
  await app.resize(800, 480);
  const alerts = app.page.getByRole('alert');
  let shown;
  for (const { name, path, frames, challenge } of GOLDENS) {
    // Otherwise the last round could pass for this one.
    if (shown === frames) {
      await app.page.getByRole('slider', { name: 'Timeline', exact: true }).fill('0');
      await expect.poll(() => app.frame()).toBe(0);
    }
    await app.open(path);
    if (challenge) await app.button('Show it now').click();
    await expect.poll(() => app.frame(), { message: name }).toBe(frames);
    expect(await alerts.allTextContents(), name).toEqual([]);
    shown = frames;
  }
});
