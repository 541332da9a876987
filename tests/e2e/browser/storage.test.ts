import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { FIRST_HOUSEHOLD } from '../../../shared/household';
import { storeAt } from '../../electron/store-at';
import { openTab, sharedChromium, visit, wholeArcade } from '../harness/browser';
import { withProgram } from '../harness/platform';
import { scratchFolder } from '../harness/scratch-folder';
import { readRound } from '../window/rounds';
import { framesInStorage } from './frames-in-storage';

const golden = (name) => join(PROJECT_ROOT, 'tests/fixtures/golden', name);
const chromium = sharedChromium();
const inChromium = test.runIf(withProgram('chromium', 'the browser’s storage'));

// Two tabs would each play the first screen's demo.
const STILL = { reducedMotion: 'reduce' };
const framesKept = ({ page }) => page.evaluate(framesInStorage);

async function playAndLeave(tab, keys) {
  await tab.canvas.waitFor();
  const frame = await tab.frame();
  await tab.makeMoves(keys);
  await expect.poll(() => tab.frame()).toBe(frame + keys.length);
  await tab.button('Back').click();
}

inChromium('two tabs keep each other’s work, and an older page keeps apart', async () => {
  const { file } = wholeArcade();
  const one = await visit(chromium, file, STILL);
  await one.startGame('Pod Chase', 'Classic');
  await playAndLeave(one, ['ArrowUp', 'ArrowUp']);
  await expect.poll(() => framesKept(one)).toEqual([2]);

  const two = await openTab(one.page.context(), file);
  await two.page.getByRole('button', { name: /^Continue/ }).click();
  await playAndLeave(two, ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']);
  await expect.poll(() => framesKept(one)).toEqual([5]);
  await one.page.getByRole('button', { name: /^Continue/ }).click();
  await playAndLeave(one, ['ArrowDown']);
  await expect.poll(() => framesKept(one)).toEqual([3, 5]);

  await one.button('Settings').click();
  await one.page.getByRole('radio', { name: 'Muted' }).check();
  await two.button('Settings').click();
  await two.page.getByRole('radio', { name: 'Flow' }).check();
  await two.button('Replays').click();
  await two.page.getByRole('searchbox').fill('Pod Chase');
  await two.button('Share').nth(1).waitFor();
  await two.page.reload();
  await two.button('Settings').click();
  for (const name of ['Muted', 'Flow'])
    expect(await two.page.getByRole('radio', { name }).isChecked(), name).toBe(true);

  // As a later release does when it opens.
  await two.page.evaluate(
    () =>
      new Promise(
        (resolve) => (indexedDB.open('rewind-arcade', 999_000).onsuccess = () => resolve()),
      ),
  );
  await one.page.getByRole('radio', { name: 'Flow' }).check();
  await one.page
    .getByText(/A newer Rewind Arcade has been opened/)
    .first()
    .waitFor();
  await two.page.reload();
  await two.page.getByText(/This older page keeps its progress apart/).waitFor();
  await two.startGame('Pod Chase', 'Classic');
  await playAndLeave(two, ['ArrowUp']);
  await two.page.getByRole('button', { name: /^Continue/ }).waitFor();
  expect(await framesKept(two)).toEqual([3, 5]);
});

inChromium('a tab that is killed in mid-play keeps its round', async () => {
  const { file } = wholeArcade();
  const killed = await visit(chromium, file);
  await killed.startGame('Pod Chase', 'Classic');
  await killed.takeTurns(7);
  await expect.poll(() => framesKept(killed)).toEqual([7]);
  await killed.kill();

  const next = await openTab(killed.page.context(), file);
  await next.page.getByRole('button', { name: /^Continue/ }).click();
  await expect.poll(() => next.frame()).toBe(7);
  await playAndLeave(next, ['ArrowUp']);
  await expect.poll(() => framesKept(next)).toEqual([8]);
});

inChromium('a storage that is forbidden or full is told, and play and Save go on', async () => {
  const { file } = wholeArcade();
  const troubles = [
    ['IDBFactory.prototype.open', 'SecurityError', /does not let the page remember/],
    ['IDBObjectStore.prototype.put', 'QuotaExceededError', /The browser’s storage is full/],
  ];
  for (const [method, error, message] of troubles) {
    const context = await chromium.newContext();
    await context.addInitScript(`${method} = () => { throw new DOMException('', '${error}'); }`);
    const tab = await openTab(context, file);
    await tab.startGame('Pod Chase', 'Classic');
    await tab.takeTurns(4);
    await tab.page.getByRole('alert').filter({ hasText: message }).waitFor();
    expect(readRound(await tab.download(() => tab.button('Save').click())).line.length).toBe(4);
    const [question] = await Promise.all([
      tab.page.waitForEvent('dialog'),
      tab.page.close({ runBeforeUnload: true }),
    ]);
    expect(question.type()).toBe('beforeunload');
    await question.accept();
  }
});

inChromium('a backup goes to a browser and back, and a dropped folder is ranked', async () => {
  const restoreOnDesktop = (path) => {
    const store = storeAt();
    return store.call('backup:restore', store.mounts.add(path), FIRST_HOUSEHOLD, 1);
  };
  const tab = await visit(chromium, wholeArcade().file);
  await tab.button('Settings').click();
  await tab.pick('Restore…', golden('two-players.rewindbackup'));
  await tab.page.getByText(/^Restored two-players/).waitFor();
  await tab.button('Arcade').click();
  const travelled = await restoreOnDesktop(
    await tab.download(() => tab.button('Back up…').click()),
  );
  const direct = await restoreOnDesktop(golden('two-players.rewindbackup'));
  expect(direct.added.replays).toBeGreaterThan(0);
  expect([travelled.added, travelled.players]).toEqual([direct.added, direct.players]);

  const folder = join(scratchFolder(), 'class');
  cpSync(golden('pod-chase-classic-1-challenge.rewind'), join(folder, 'week 1/zoe.rewind'));
  await tab.drop(folder);
  await tab.page
    .getByRole('row', { name: /Zoë.*155/ })
    .first()
    .waitFor();
});
