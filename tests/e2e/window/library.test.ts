import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { writeRound } from './rounds';

test('the library of 1,000 files filters, sorts, watches, races, exports and trashes', async () => {
  const home = scratchFolder();
  const inLibrary = (name) => join(home, 'replays', `${name}.rewind`);
  const common = writeRound('breakout/classic', {
    path: inLibrary(0),
    name: 'Ade',
    frames: 120,
    // A file is named for its day in the player's time zone.
    recorded: new Date(2026, 0, 2, 12).toISOString(),
  });
  for (let copy = 1; copy < 999; copy++) copyFileSync(common.path, inLibrary(copy));
  const rare = writeRound('fishing/wild', {
    path: inLibrary('rare'),
    recorded: '2020-03-04T12:00:00Z',
  });

  const app = await launchPlayer({ home });
  // The desktop's file manager and trash are not the app's, and a bare machine has neither.
  const trashed = join(scratchFolder(), 'trashed');
  await app.electron.evaluate(({ shell }, trash) => {
    shell.showItemInFolder = (path) => (globalThis.shown = path);
    shell.trashItem = (path) => process.getBuiltinModule('fs').promises.rename(path, trash);
  }, trashed);
  await app.click('Replays');
  const rows = app.page.getByRole('listitem');
  await rows.first().locator('canvas').last().waitFor();
  await expect.poll(() => rows.first().getAttribute('aria-setsize')).toBe('1000');
  expect(await rows.count(), 'rows that exist').toBeLessThan(20);

  await app.page.getByLabel('Sort').selectOption('Oldest');
  const score = rare.line.status.score.toLocaleString('en');
  await expect
    .poll(() => rows.first().innerText())
    .toMatch(new RegExp(`Fishing Wild\\s+Zoë\\s+${score}\\s+Pure\\s+2:00\\s+.*2020`));
  await app.page.getByLabel('Game').selectOption('Boxball');
  await app.page.getByText('No replay matches').waitFor();
  await app.page.getByLabel('Game').selectOption('All games');

  const findRare = async () => {
    await app.page.getByLabel('Filter').fill('zoe');
    await expect.poll(() => rows.count()).toBe(1);
  };
  await findRare();
  await app.click('More');
  await app.click('Show in folder');
  await expect.poll(() => app.electron.evaluate(() => globalThis.shown)).toBe(rare.path);
  const copy = join(scratchFolder(), 'copy.rewind');
  await app.answerNextDialog('save', copy);
  await app.click('Share');
  await app.page.getByRole('button', { name: /^Replay file/ }).click();
  await app.page.getByText('Saved copy.rewind.').waitFor();
  expect(readFileSync(copy, 'utf8')).toBe(readFileSync(rare.path, 'utf8'));

  await app.click('Watch');
  await expect.poll(app.transport).toBe('Replay Pure');
  await app.press('ControlOrMeta+3');
  await findRare();
  await app.click('More');
  await app.click('Move to the trash');
  await app.page.getByText('No replay matches').waitFor();
  expect([existsSync(rare.path), existsSync(trashed)]).toEqual([false, true]);

  await app.page.getByLabel('Filter').fill('');

  // Opening a file of the library does not make that the folder to share from.
  await app.answerNextDialog('open', common.path);
  await app.click('Open a file');
  await expect.poll(app.transport).toBe('Replay Pure');
  await app.electron.evaluate(({ dialog }) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.offered = defaultPath;
      return { canceled: true };
    };
  });
  await app.press('ControlOrMeta+Shift+s');
  await app.page.getByRole('button', { name: /^Replay file/ }).click();
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.offered))
    .toBe(join(dirname(copy), 'Ade - Breakout Classic - 2026-01-02.rewind'));

  await app.press('ControlOrMeta+3');
  await app.button('Race it').first().click();
  expect(await app.lead()).toBe('+0');
});
