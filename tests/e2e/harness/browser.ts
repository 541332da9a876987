import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { writeSite } from '../../../build/pages/write-site';
import { readReplayFile } from '../../../electron/cli/play-file';
import { encodePage } from '../../../electron/storage/web-pages';
import { ArcadePage } from './arcade-page';
import { scratchFolder } from './scratch-folder';
import { STEADY_PAGE } from './steady-page';

/** A small phone, for `visit`. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

// The first two are the address bar's pop-ups, which take a second to load for each visitor. This
// list replaces Playwright's own, so the rest are those of its list that matter here.
const UNWANTED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding HttpsUpgrades
  AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch`;

/** What Chromium is started with. */
export const CHROMIUM_SWITCHES = [
  '--disable-gpu',
  '--disable-quic',
  `--disable-features=${UNWANTED_FEATURES.split(/\s+/)}`,
];

/** Where a program is installed. */
export const pathOf = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

/** The system's Chromium, for all of a file's tests. It starts when it gets its first visitor. */
export function sharedChromium() {
  let browser;
  afterAll(() => browser?.close());
  return {
    /** A visitor with a storage of their own, who leaves when the test ends. */
    async newContext(device = {}) {
      browser ??= await chromium.launch({
        executablePath: pathOf('chromium'),
        args: CHROMIUM_SWITCHES,
      });
      const context = await browser.newContext({ locale: 'en-US', ...device });
      onTestFinished(() => context.close());
      await context.addInitScript(STEADY_PAGE);
      return context;
    },
  };
}

/** Writes a replay file's web page, and gives its path. */
export function pageOf(replayPath) {
  const path = join(scratchFolder(), 'round.html');
  writeFileSync(path, encodePage(readReplayFile(replayPath)));
  return path;
}

/** Writes the whole arcade, and gives the paths of its one `file` and of its `site`. */
export const wholeArcade = () => writeSite(scratchFolder());

/** Opens a web page from the disk, as a new visitor. An error in it, or a request, fails the test. */
export async function visit(browser, path, device = {}) {
  return openTab(await browser.newContext(device), path);
}

/** The same in a further tab of a visitor's. */
export async function openTab(context, path) {
  const tab = new WebPage(await context.newPage());
  const href = path.startsWith('http:') ? path : pathToFileURL(path).href;
  const requests = [];
  tab.page.on('request', (request) => requests.push(request.url()));
  onTestFinished(() => {
    expect(tab.errors, 'errors in the page').toEqual([]);
    const own = href.startsWith('file:') ? href : new URL(href).origin;
    expect(requests.filter((url) => !url.startsWith(own) && !/^(data|blob):/.test(url))).toEqual(
      [],
    );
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

  /** Sends one event of a touch, with the points where the fingers then are. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Puts a finger down at the first point, moves it through the others, and lifts it. */
  async drag(first, ...others) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await Promise.all([
      this.touch('touchStart', first),
      ...others.map((point) => this.touch('touchMove', point)),
      this.touch('touchEnd'),
    ]);
  }

  /** Ends the tab's process with no warning, as a phone does when it is short of memory. */
  async kill() {
    const devTools = await this.page.context().newCDPSession(this.page);
    const crashed = this.page.waitForEvent('crash');
    // A process that has crashed never answers.
    devTools.send('Page.crash').catch(() => {});
    await crashed;
  }

  /** Drops files and folders on the page. */
  async drop(...files) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await this.devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }

  /** Answers the file picker that a button opens. */
  async pick(button, path) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button(button).click(),
    ]);
    await chooser.setFiles(path);
  }

  /** The path of the file that `start` makes the browser download. */
  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    const path = join(scratchFolder(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
