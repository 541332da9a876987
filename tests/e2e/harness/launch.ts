import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type ElectronApplication } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { SANDBOX_SWITCHES } from '../../../build/runtime/runtime';
import { ArcadePage } from './arcade-page';
import { cliJson } from './cli';
import { killGroup } from './kill-group';
import { scratchFolder } from './scratch-folder';
import { STEADY_PAGE } from './steady-page';

const BEFORE_PAGE = join(import.meta.dirname, 'run-before-page.cjs');

/**
 * Starts the built app in real Electron, with `home` as its user data. When the test ends the app
 * is stopped, and the test fails if the page had an error.
 *
 *     const app = await launch();
 *     await app.startGame('Breakout', 'Classic');
 *     await app.holdClock();
 *     await app.press('Space');
 *     await app.playFor(30);
 *     expect(await app.state()).toMatchObject({ over: false });
 */
export async function launch({ home = scratchFolder(), args = [], env = {} } = {}) {
  const electron = await _electron.launch({
    executablePath: inject('runtime').executable,
    args: ['-r', BEFORE_PAGE, PROJECT_ROOT, ...SANDBOX_SWITCHES, '--lang=en-US', ...args],
    env: { ...process.env, REWIND_ARCADE_HOME: home, PAGE_SCRIPT: STEADY_PAGE, ...env },
    chromiumSandbox: true,
  });
  const child = electron.process();
  onTestFinished(() => killGroup(child));

  const app = new LaunchedApp(await electron.firstWindow(), electron, home);
  onTestFinished(() => expect(app.errors, 'errors in the page').toEqual([]));
  // Until then the page hears no keys.
  await app.page.locator('.app').waitFor();
  return app;
}

/** The running app: its page, and what only its main process can do. */
class LaunchedApp extends ArcadePage {
  constructor(
    page,
    readonly electron: ElectronApplication,
    readonly home: string,
  ) {
    super(page);
  }

  /** Quits as a user would, and waits until the app is gone. */
  quit() {
    return this.electron.close();
  }

  /** Ends the app with no warning, as `kill -9` does. */
  kill() {
    return killGroup(this.electron.process());
  }

  /** Resizes the window until the page is this large. */
  async resize(width, height) {
    const window = await this.electron.browserWindow(this.page);
    // A window manager may overrule what is asked while it is still placing the window.
    const resized = async () => {
      await window.evaluate((self, size) => self.setContentSize(...size), [width, height]);
      await this.drawn();
      return this.page.evaluate(() => [innerWidth, innerHeight]);
    };
    await expect.poll(resized).toEqual([width, height]);
    await this.drawn();
  }

  /** Chooses an item of the native menu by its labels, as in `('File', 'Save…')`, once enabled. */
  async clickMenu(...labels) {
    const choose = ({ Menu }, path) => {
      const item = path.reduce(
        (parent, label) => parent?.submenu?.items.find((i) => i.label.replace('&', '') === label),
        { submenu: Menu.getApplicationMenu() },
      );
      if (!item?.enabled) return item ? 'disabled' : 'missing';
      item.click({ triggeredByAccelerator: false });
      return 'clicked';
    };
    await expect
      .poll(() => this.electron.evaluate(choose, labels), { message: labels.join(' > ') })
      .toBe('clicked');
  }

  /** Answers the next Save or Open dialog with `path`, without showing it. Null cancels it. */
  answerNextDialog(kind: 'save' | 'open', path) {
    const [method, answer] =
      kind === 'save'
        ? ['showSaveDialog', { canceled: path === null, filePath: path ?? '' }]
        : ['showOpenDialog', { canceled: path === null, filePaths: path === null ? [] : [path] }];
    return this.electron.evaluate(
      ({ dialog }, [method, answer]) => {
        const real = dialog[method];
        dialog[method] = async () => {
          dialog[method] = real;
          return answer;
        };
      },
      [method, answer],
    );
  }

  /** Saves the round to a new file with the Save button, which pauses it, and returns the path. */
  async save(
    path = join(scratchFolder(), 'round.rewind'),
    ask = () => this.button('Save').click(),
  ) {
    // An input becomes a frame only at the next refresh.
    await this.drawn();
    await this.answerNextDialog('save', path);
    await ask();
    await expect.poll(() => existsSync(path), { message: `${path} is written` }).toBe(true);
    return path;
  }

  /** Chooses a file with File > Open. */
  async open(path) {
    await this.answerNextDialog('open', path);
    await this.clickMenu('File', 'Open…');
  }

  /** Saves the round, and returns what the `state` command says of its last frame. */
  async state() {
    // By key, since a game would follow the mouse on its way to the button.
    const byKey = () => this.press('ControlOrMeta+s');
    return cliJson(['state', await this.save(undefined, byKey)]);
  }
}
