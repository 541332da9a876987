import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { readReplayFile } from '../../../electron/cli/play-file';
import { encodePage } from '../../../electron/storage/web-pages';
import { ArcadePage } from './arcade-page';
import { scratchFolder } from './scratch-folder';

/** A small phone, for `visit`. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Where a program is installed. */
export const pathOf = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

/** Starts the system's Chromium, which is closed when the test ends. */
export async function launchChromium() {
  const args = ['--disable-gpu', '--disable-quic'];
  const browser = await chromium.launch({ executablePath: pathOf('chromium'), args });
  onTestFinished(() => browser.close());
  return browser;
}

/** Writes a replay file's web page, and gives its path. */
export function pageOf(replayPath) {
  const path = join(scratchFolder(), 'round.html');
  writeFileSync(path, encodePage(readReplayFile(replayPath)));
  return path;
}

/** Opens a web page from the disk, as a new visitor. An error in it, or a request, fails the test. */
export async function visit(browser, path, device = {}) {
  const context = await browser.newContext(device);
  const tab = new WebPage(await context.newPage());
  const { href } = pathToFileURL(path);
  const requests = [];
  tab.page.on('request', (request) => requests.push(request.url()));
  onTestFinished(() => {
    expect(tab.errors, 'errors in the page').toEqual([]);
    expect(requests.filter((url) => url !== href && !/^(data|blob):/.test(url))).toEqual([]);
  });
  await tab.page.goto(href);
  return tab;
}

class WebPage extends ArcadePage {
  /** From now on, keeps the loudest sample that the page sends to the speaker. Gives a way to ask. */
  async listen() {
    await this.page.evaluate(() => {
      window.peak = 0;
      window.AudioContext = class extends AudioContext {
        get destination() {
          const tap = (this.tap ??= this.createScriptProcessor(4096, 1, 1));
          tap.onaudioprocess = ({ inputBuffer }) => {
            window.peak = Math.max(window.peak, ...inputBuffer.getChannelData(0));
          };
          tap.connect(super.destination);
          return tap;
        }
      };
    });
    return () => this.page.evaluate(() => window.peak);
  }

  /** The path of the file that `start` makes the browser download. */
  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    const path = join(scratchFolder(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
