// The goldens were recorded under Node. Electron has another V8, and must play them bit for bit.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { SANDBOX_SWITCHES } from '../../build/runtime/runtime';
import { parseReplay } from '../../shared/replay/parse-replay';
import { goldenFiles } from '../recording/goldens';
import { launch } from './harness/launch';

const GOLDENS = goldenFiles().map(({ name, path }) => ({
  name,
  path,
  ...parseReplay(readFileSync(path, 'utf8'), name),
}));

test.concurrent.for(GOLDENS)(
  'the executable verifies $name with no display',
  async ({ path, definition: { id }, frames, score, main }, { expect }) => {
    // This rejects unless the exit status is 0, which takes every span's checksum.
    const { stdout } = await promisify(execFile)(
      inject('runtime').executable,
      [PROJECT_ROOT, ...SANDBOX_SWITCHES, 'verify', path, '--json'],
      { env: { ...process.env, DISPLAY: undefined } },
    );
    const { checksum } = main.checks.at(-1);
    expect(JSON.parse(stdout)).toMatchObject({
      game: id.game,
      mode: id.mode,
      frames,
      score,
      checksum,
    });
  },
);

test('the window opens each at its last frame, and finds no disagreement', async () => {
  const app = await launch();
  const alerts = app.page.getByRole('alert');
  for (const { name, path, frames, challenge } of GOLDENS) {
    await app.open(path);
    if (challenge) await app.button('Give up my first try').click();
    await expect.poll(() => app.frame(), { message: name }).toBe(frames);
    expect(await alerts.allTextContents(), name).toEqual([]);
    // Otherwise this round could pass for the next, if that is as long.
    await app.page.getByRole('slider', { name: 'Timeline', exact: true }).fill('0');
    await expect.poll(() => app.frame()).toBe(0);
  }
});
