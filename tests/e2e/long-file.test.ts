import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replayOf, replayWith } from '../shared/replay/files';
import { launch } from './harness/launch';
import { scratchFolder } from './harness/scratch-folder';

// A pod arrives in each of 210,000 turns, which takes most of a minute to play.
const SPAN = '<span>N*10000</span>';
const LONG = replayWith(
  `<options turns="10000" spawnChance="1"/>
  <inputs>${SPAN}</inputs>${`<branch at="0">${SPAN}</branch>`.repeat(20)}`,
  'pod-chase',
);

function fileOf(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('a long file shows its progress, and cancelling it leaves the round as it was', async () => {
  const app = await launch({ args: [fileOf('short.rewind', replayOf('left*7'))] });
  await expect.poll(() => app.frame()).toBe(7);

  await app.open(fileOf('long.rewind', LONG));
  const progress = app.page.getByRole('progressbar', { name: 'Opening long.rewind' });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.button('Cancel').click();
  await progress.waitFor({ state: 'detached' });

  expect(await app.page.getByRole('alert').allTextContents()).toEqual([]);
  expect(await app.state()).toMatchObject({ frame: 7, lives: 3 });
});
