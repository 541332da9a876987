// Every mode's page, from file://, in the two browsers that Debian has. Playwright cannot drive
// that Firefox, so this takes Puppeteer.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { requirePrograms } from '../../build/system/packages';
import { IS_ROOT } from '../../build/system/run';
import { readReplayFile } from '../../electron/cli/play-file';
import { rulesKey } from '../../shared/engine/game';
import { GAMES } from '../../shared/games/registry';
import { pageOf, pathOf } from '../e2e/harness/browser';
import { cliJson } from '../e2e/harness/cli';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { goldenPath } from '../recording/goldens';

requirePrograms(['chromium', 'firefox-esr']);

const BROWSERS = {
  Chromium: (downloadPath) => ({
    executablePath: pathOf('chromium'),
    args: ['--disable-gpu', '--disable-quic', ...(IS_ROOT ? ['--no-sandbox'] : [])],
    downloadBehavior: { policy: 'allow', downloadPath },
  }),
  Firefox: (downloadPath) => ({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'browser.download.folderList': 2,
      'browser.download.dir': downloadPath,
      'browser.download.alwaysOpenPanel': false,
    },
  }),
};

async function openTab(name) {
  const downloads = scratchFolder();
  const browser = await puppeteer.launch(BROWSERS[name](downloads));
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(() => expect(errors).toEqual([]));
  const click = (label) => page.locator(`::-p-xpath(//button[.="${label}"])`).click();
  const saved = () => readdirSync(downloads).filter((file) => file.endsWith('.rewind'));
  return {
    page,
    click,
    frame: () => page.$eval('[role=timer]', (clock) => Number(clock.dataset.frame)),
    async open(replayPath) {
      await page.goto(pathToFileURL(pageOf(replayPath)).href);
      await page.waitForSelector('.stage canvas');
    },
    async save() {
      for (const earlier of saved()) rmSync(join(downloads, earlier));
      await click('Save');
      await expect.poll(saved).toHaveLength(1);
      const path = join(downloads, saved()[0]);
      // Firefox gives the file its name before its content.
      await expect.poll(() => readReplayFile(path)).toBeDefined();
      return path;
    },
  };
}

describe.each(Object.keys(BROWSERS))('in %s', (name) => {
  test('every mode reaches its golden checksums, and draws its last frame', async () => {
    const tab = await openTab(name);
    for (const game of GAMES) {
      const golden = readReplayFile(goldenPath(game));
      await tab.open(goldenPath(game));
      await tab.page.keyboard.press('End');
      await expect.poll(tab.frame, { message: rulesKey(game.id) }).toBe(golden.frames);
      // The checksums in a saved file are those that the browser has worked out.
      expect(readReplayFile(await tab.save()).main.checks).toEqual(golden.main.checks);
      expect(await tab.page.$('[role="alert"]')).toBeNull();
    }
  });

  test('a race that is played with the mouse verifies', async () => {
    const tab = await openTab(name);
    await tab.open(goldenPath(GAMES.find(({ id }) => id.game === 'breakout')));
    await tab.click('Race it');
    await tab.page.mouse.click(400, 300);
    await tab.page.mouse.click(300, 300);
    await expect.poll(tab.frame).toBeGreaterThan(120);
    expect(cliJson(['verify', await tab.save(), '--json']).frames).toBeGreaterThan(120);
  });
});
