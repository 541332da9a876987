// The folder was written by release 1's app, as Zoë played it by key and mouse.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './harness/scratch-folder';
import { launchPlayer } from './window/play-page';
import { readRound } from './window/rounds';

const GOLDEN = join(import.meta.dirname, '../fixtures/golden/release-1-data');
const REPLAYS = readdirSync(join(GOLDEN, 'replays'));
const textOf = (...path) => readFileSync(join(...path), 'utf8');

test('a data folder written by release 1 opens whole, and its rounds go on', async () => {
  const home = scratchFolder();
  cpSync(GOLDEN, home, { recursive: true });
  const app = await launchPlayer({ home });
  const { page } = app;
  await expect.poll(() => page.title()).toBe('Rewind Arcade – Zoë');
  await page.getByRole('button', { name: /^3 of \d+ stars$/ }).waitFor();

  await app.click('Settings');
  await page.getByRole('radio', { name: 'Flow', checked: true }).waitFor();
  await page.getByRole('radio', { name: 'Reduced', checked: true }).waitFor();

  await app.click('High scores');
  await page.getByRole('row', { name: /^1 Zoë 30 .* Verified/ }).waitFor();
  await page.getByRole('radio', { name: 'Pod Chase' }).check();
  await page.getByRole('row', { name: /^1 Zoë 155 .* Verified/ }).waitFor();
  await page.getByRole('radio', { name: 'Rewound' }).check();
  await page.getByRole('columnheader', { name: 'Rewinds' }).waitFor();
  await page.getByRole('row', { name: /^1 Zoë 155 .* Verified/ }).waitFor();

  async function resume(title) {
    await app.press('ControlOrMeta+3');
    await page.getByLabel('Filter').fill(title);
    const row = page.getByRole('listitem').filter({ hasText: title });
    await row.getByRole('button', { name: 'Continue' }).click();
    await app.canvas.waitFor();
  }
  await app.click('Replays');
  await page.getByLabel('Filter').fill('.rewind');
  // Two of the ten files are the autosaves of rounds that are listed with their scores.
  const listed = () => page.getByRole('listitem').first().getAttribute('aria-setsize');
  await expect.poll(listed).toBe('8');

  await resume('Shapes Studio');
  const drawing = await app.state();
  expect(drawing.shapes).toMatchObject([{ kind: 'rectangle' }]);
  expect(drawing.grid[1]).toBe('...#................');

  // Wild has newer rules, and this round keeps its own.
  await resume('Fishing Wild');
  const wild = readRound(await app.save());
  expect(wild).toMatchObject({ ranked: true, rewinds: 0, line: { game: { id: { rules: 1 } } } });
  expect(wild.line.length).toBeGreaterThanOrEqual(221);

  // Zoë has Space for north, and Y for a bookmark.
  await resume('Pod Chase Classic');
  await expect.poll(() => app.frame()).toBe(45);
  await app.press('Space');
  await app.passes(45);
  await app.press('y', 'Space', 'Space', 'Space', 'Space');
  await app.ending.getByText('1st of 2').waitFor();
  expect(readRound(await app.save())).toMatchObject({ rewinds: 0, bookmarks: [20, 46] });
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  await app.quit();

  const scores = textOf(home, 'scores.txt');
  for (const row of textOf(GOLDEN, 'scores.txt').split('\n')) expect(scores).toContain(row);
  const { window, folder, recentFiles, progress, ...settings } = JSON.parse(
    textOf(GOLDEN, 'settings.json'),
  );
  expect(JSON.parse(textOf(home, 'settings.json'))).toMatchObject(settings);
  for (const name of REPLAYS.filter((each) => !each.startsWith('continue-'))) {
    // This autosave was a copy of a score's replay.
    const place = name.startsWith('recent-1') ? 'before-3/replays' : 'replays';
    expect(textOf(home, place, name)).toBe(textOf(GOLDEN, 'replays', name));
  }
  expect(readdirSync(home).filter((name) => name.includes('.old'))).toEqual([]);
});
