// The folder has a file of each kind that release 2 stores. Ada was the last to play.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliJson } from './harness/cli';
import { scratchFolder } from './harness/scratch-folder';
import { launchPlayer } from './window/play-page';
import { readRound } from './window/rounds';

const GOLDEN = join(import.meta.dirname, '../fixtures/golden/release-2-data');

test('a data folder written by release 2 shows each player’s progress', async () => {
  const home = scratchFolder();
  cpSync(GOLDEN, home, { recursive: true });
  const scores = () => cliJson(['scores', '--json'], { home });
  const unmigrated = await scores();
  expect(JSON.stringify(unmigrated)).toMatch(/Zoë.*Ada/);
  expect(readdirSync(home)).toEqual(readdirSync(GOLDEN));

  const app = await launchPlayer({ home });
  const { page } = app;
  const stars = page.getByRole('button', { name: /3 of \d+ stars/ });
  await expect.poll(() => page.title()).toBe('Rewind Arcade – Ada');
  await page.getByText(/after 3 turns/).waitFor();
  expect(await stars.count()).toBe(0);

  await page.getByTitle('Who is playing').click();
  await page.getByRole('group', { name: 'Players' }).getByRole('button', { name: 'Zoë' }).click();
  await stars.waitFor();

  await app.click('Challenges');
  await page.getByText('friday club').first().click();
  await page.getByRole('row', { name: /Zoë.* 155/ }).waitFor();
  await page.getByRole('row', { name: /Bo.* 22/ }).waitFor();
  expect(await page.getByRole('row', { name: /Cy/ }).count()).toBe(0);

  await app.click('Replays');
  await page.getByLabel('Filter').fill('Fishing Wild');
  await page.getByRole('listitem').getByRole('button', { name: 'Continue' }).click();
  await app.canvas.waitFor();
  expect(readRound(await app.save())).toMatchObject({ ranked: true, rewinds: 0, takenOver: false });
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  await app.quit();
  expect(await scores()).toEqual(unmigrated);
});
