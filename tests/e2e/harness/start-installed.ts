import { spawn } from 'node:child_process';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { ArcadePage } from './arcade-page';
import { killGroup } from './kill-group';

const ENDPOINT = /DevTools listening on (\S+)/;

/**
 * Starts an installed `rewind-arcade` with `spawn`'s options, and connects to its page. `launch`
 * cannot do this: it needs Node's inspector, which a fuse turns off in the packages.
 */
export async function startInstalled(executable, args, options) {
  const child = spawn(executable, ['--remote-debugging-port=0', ...args], {
    ...options,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  onTestFinished(() => killGroup(child));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await expect.poll(() => log).toMatch(ENDPOINT);

  const browser = await chromium.connectOverCDP(ENDPOINT.exec(log)[1]);
  const [context] = browser.contexts();
  const app = new ArcadePage(context.pages()[0] ?? (await context.waitForEvent('page')));
  onTestFinished(() => expect(app.errors, 'errors in the page').toEqual([]));
  return app;
}
