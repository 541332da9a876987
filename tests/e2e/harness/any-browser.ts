// One way to work a page in three browsers. Playwright cannot drive Debian's Firefox or WebKitGTK.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { IS_ROOT } from '../../../build/system/run';
import { CHROMIUM_SWITCHES, pathOf } from './browser';
import { STEADY_PAGE } from './steady-page';

const SIZE = { width: 1000, height: 700 };
const PATIENCE = { timeout: 30_000 };
const WEB_DRIVER_KEYS = { ArrowRight: '\ue014', End: '\ue010' };

/** By name, what starts a browser until the test ends, and gives its one tab. */
export const BROWSERS = {
  Chromium: () =>
    withPuppeteer({
      executablePath: pathOf('chromium'),
      args: [...CHROMIUM_SWITCHES, ...(IS_ROOT ? ['--no-sandbox'] : [])],
    }),
  Firefox: () =>
    withPuppeteer({
      browser: 'firefox',
      executablePath: pathOf('firefox-esr'),
      extraPrefsFirefox: { 'network.dns.disabled': true },
    }),
  WebKitGTK: withWebDriver,
};

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(STEADY_PAGE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(() => expect(errors).toEqual([]));
  return new Tab({
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (work, ...args) => page.evaluate(work, ...args),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
  });
}

// It needs a display.
async function withWebDriver() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  onTestFinished(() => void driver.kill());
  async function send(path, body, method = 'POST') {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(() => send('/status', undefined, 'GET'), PATIENCE).toBeDefined();
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => send(session, undefined, 'DELETE'));
  const act = (type, ...actions) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return new Tab({
    go: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    run: (work, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    clickAt: (point) =>
      act(
        'pointer',
        { type: 'pointerMove', ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (key) =>
      act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: WEB_DRIVER_KEYS[key] }))),
  });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

class Tab {
  constructor(private readonly driver) {}

  open(path) {
    return this.driver.go(pathToFileURL(path).href);
  }

  reload() {
    return this.driver.reload();
  }

  /** What a function gives when it is run in the page. */
  run(work) {
    return this.driver.run(work);
  }

  async press(key, times = 1) {
    for (let count = 0; count < times; count++) await this.driver.press(key);
  }

  /** Waits for a button whose name begins so, maybe on a game's card, and clicks it with the mouse. */
  async click(label, card = null) {
    const find = (label, card) => {
      const title = [...document.querySelectorAll('.card h2')].find(
        (h2) => h2.textContent === card,
      );
      const button = [
        ...((card ? title?.closest('.card') : document)?.querySelectorAll('button') ?? []),
      ].find((each) => (each.getAttribute('aria-label') ?? each.textContent).startsWith(label));
      button?.scrollIntoView({ block: 'nearest' });
      const box = button?.getBoundingClientRect();
      return box
        ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
        : null;
    };
    let point;
    // A screen may still shift as its parts arrive.
    const standsStill = async () => {
      const before = point;
      point = await this.driver.run(find, label, card);
      return point !== null && point.x === before?.x && point.y === before.y;
    };
    await expect.poll(standsStill, { ...PATIENCE, message: label }).toBe(true);
    await this.driver.clickAt(point);
  }

  /** Waits for some words. */
  shows(words) {
    return expect
      .poll(() => this.driver.run(() => document.body.innerText), PATIENCE)
      .toMatch(words);
  }

  /** Waits for the play screen to be at a frame. */
  reaches(frame) {
    const read = () => document.querySelector('[role=timer]')?.dataset.frame ?? null;
    return expect.poll(() => this.driver.run(read), PATIENCE).toBe(String(frame));
  }

  alerts() {
    return this.driver.run(() =>
      [...document.querySelectorAll('[role=alert]')].map((each) => each.textContent),
    );
  }

  /** The text of the file that Save hands to the browser. WebDriver has no way to take a download. */
  async save() {
    await this.driver.run(() => {
      window.saved = null;
      URL.createObjectURL = (file) => void file.text().then((text) => (window.saved = text));
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await this.click('Save');
    const saved = () => this.driver.run(() => window.saved);
    await expect.poll(saved, PATIENCE).not.toBeNull();
    return saved();
  }
}
