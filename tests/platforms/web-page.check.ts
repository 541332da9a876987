// Every mode's page, from file://, in the two browsers that Debian has.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { requirePrograms } from '../../build/system/packages';
import { readReplayFile } from '../../electron/cli/play-file';
import { rulesKey } from '../../shared/engine/game';
import { GAMES } from '../../shared/games/registry';
import { launchBrowser, pageOf, visit } from '../e2e/harness/browser';
import { cliJson } from '../e2e/harness/cli';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { goldenPath } from '../recording/goldens';

requirePrograms(['chromium', 'firefox-esr']);

// Playwright hears of no download in Debian's Firefox, so the file is taken on its way there.
async function saved(tab) {
  await tab.page.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    window.savedText = promise;
    URL.createObjectURL = (blob) => (resolve(blob.text()), '');
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.button('Save').click();
  const path = join(scratchFolder(), 'saved.rewind');
  writeFileSync(path, await tab.page.evaluate(() => window.savedText));
  return path;
}

describe.each(['chromium', 'firefox-esr'] as const)('in %s', (program) => {
  test('every mode reaches its golden checksums, and draws its last frame', async () => {
    const browser = await launchBrowser(program);
    for (const game of GAMES) {
      const golden = readReplayFile(goldenPath(game));
      const tab = await visit(browser, pageOf(goldenPath(game)));
      await tab.canvas.waitFor();
      await tab.page.keyboard.press('End');
      await expect.poll(() => tab.frame(), { message: rulesKey(game.id) }).toBe(golden.frames);
      // The checksums in a saved file are those that the browser has worked out.
      expect(readReplayFile(await saved(tab)).main.checks).toEqual(golden.main.checks);
      expect(await tab.page.getByRole('alert').allTextContents()).toEqual([]);
      await tab.page.context().close();
    }
  });

  test('a race that is played with the mouse verifies', async () => {
    const game = GAMES.find(({ id }) => id.game === 'breakout');
    const tab = await visit(await launchBrowser(program), pageOf(goldenPath(game)));
    await tab.button('Race it').click();
    await tab.canvas.click();
    await tab.canvas.click({ position: { x: 200, y: 200 } });
    await expect.poll(() => tab.frame()).toBeGreaterThan(240);
    const report = cliJson(['verify', await saved(tab), '--json']);
    expect(report.frames).toBeGreaterThan(240);
  });
});
