// The web page, from file://, in the three browser engines that Debian has.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startVirtualDisplay } from '../../build/system/display';
import { requirePrograms } from '../../build/system/packages';
import { readReplayFile } from '../../electron/cli/play-file';
import { rulesKey } from '../../shared/engine/game';
import { GAMES } from '../../shared/games/registry';
import { parseReplay } from '../../shared/replay/parse-replay';
import { playAcrossReloads } from '../e2e/browser/whole-job';
import { BROWSERS } from '../e2e/harness/any-browser';
import { pageOf } from '../e2e/harness/browser';
import { goldenPath } from '../recording/goldens';

requirePrograms(['chromium', 'firefox-esr', 'WebKitWebDriver', 'Xvfb']);

async function openTab(name) {
  const display = await startVirtualDisplay();
  onTestFinished(() => display.stop());
  vi.stubEnv('DISPLAY', display.name);
  return BROWSERS[name]();
}

describe.each(Object.keys(BROWSERS))('in %s', (name) => {
  test('every mode reaches its golden checksums, and draws its last frame', async () => {
    const tab = await openTab(name);
    for (const game of GAMES) {
      const golden = readReplayFile(goldenPath(game));
      await tab.open(pageOf(goldenPath(game)));
      await tab.click('Watch it');
      await tab.shows('Record');
      await tab.press('End');
      await tab.reaches(golden.frames);
      // The checksums in a saved file are those that the browser has worked out.
      const saved = parseReplay(await tab.save(), 'saved.rewind');
      expect(saved.main.checks, rulesKey(game.id)).toEqual(golden.main.checks);
      expect(await tab.alerts()).toEqual([]);
    }
  });
});

// The end-to-end tests do this in the other two.
test('in WebKitGTK, a round and its score outlast a reload', async () => {
  await playAcrossReloads(await openTab('WebKitGTK'));
});
