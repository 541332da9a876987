import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { PROJECT_ROOT } from '../../build/project-root';
import { SANDBOX_SWITCHES } from '../../build/runtime/runtime';
import { ArcadePage } from '../e2e/harness/arcade-page';
import { ProcessGroup } from './processes';
import { placeWindow, SIZE, xdotool } from './x11';

const bareApp = (address) => `
const { app, BrowserWindow } = require('electron');
app.setPath('userData', process.env.REWIND_ARCADE_HOME);
app.whenReady().then(() => new BrowserWindow(${JSON.stringify(SIZE)}).loadURL(${JSON.stringify(address)}));
`;

const PROBES = readFileSync(new URL('probes.js', import.meta.url), 'utf8');

/** Starts the app, and the empty Electron window that it is measured against. */
export class Windows {
  constructor(
    private readonly executable,
    readonly folder,
  ) {
    writeFileSync(join(folder, 'empty.cjs'), bareApp('data:text/html,Empty'));
  }

  /** A new folder for user data. */
  newHome() {
    return mkdtempSync(join(this.folder, 'home-'));
  }

  /** Runs `work` on the app, which nothing is attached to yet. */
  withApp(work, home = this.newHome()) {
    return this.run(PROJECT_ROOT, home, work);
  }

  /** Runs `work` on the app of another checkout, which has been built. */
  withCheckout(checkout, work, home) {
    return this.run(checkout, home, work);
  }

  /** Runs `work` on an empty window. */
  withEmpty(work, home = this.newHome()) {
    return this.run(join(this.folder, 'empty.cjs'), home, work);
  }

  /** Runs `work` on a web page, in a window of the same Chromium as the app's with none of the app in it. */
  withPage(path, work) {
    const entry = join(this.folder, 'page.cjs');
    writeFileSync(entry, bareApp(pathToFileURL(path).href));
    return this.run(entry, this.newHome(), work);
  }

  private async run(entry, home, work) {
    const running = new RunningWindow(this.executable, entry, home);
    try {
      return await work(running);
    } finally {
      await running.stop();
    }
  }
}

class RunningWindow extends ProcessGroup {
  readonly startedAt = Date.now();
  private readonly endpoint;

  constructor(executable, entry, home) {
    super(executable, [entry, ...SANDBOX_SWITCHES, '--remote-debugging-port=0'], {
      REWIND_ARCADE_HOME: home,
    });
    this.endpoint = new Promise((resolve) => {
      this.leader.stderr.on('data', (text) => {
        const [address] = /ws:\/\/\S+/.exec(text) ?? [];
        if (address) resolve(address);
      });
    });
  }

  /** Attaches to the page for as long as `work` takes. That costs it memory, and some CPU. */
  async attached(work) {
    const browser = await chromium.connectOverCDP(await this.endpoint, { noDefaults: true });
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.waitForLoadState();
    await page.evaluate(PROBES);
    const result = await work(new ArcadePage(page));
    await browser.close();
    return result;
  }

  /** Gives the window the size that everything is measured at, and lets it come to rest. */
  async place() {
    // A card under the pointer would play its demo.
    await xdotool('mousemove', SIZE.width + 100, 0);
    await placeWindow();
    await sleep(1500);
  }
}

/** Opens a file as a drop on the window does. */
export async function dropFile({ page }, path) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
}

/** The gaps between the screen's refreshes while some work goes on. */
export async function gapsDuring({ page }, work) {
  await page.evaluate('probes.startFrames()');
  await work();
  return page.evaluate('probes.stopFrames()');
}

/** Opens a replay, and waits until all its `frames` are there. */
export async function show(app, path, frames) {
  await dropFile(app, path);
  await app.page.evaluate(`probes.showsFrame(${frames})`);
}
