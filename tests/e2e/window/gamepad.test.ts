import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';

const BUTTONS = 'A B X Y LB RB LT RT View Start LS RS up down left right'.split(' ');

/** Plugs in a simulated gamepad, beside one of an unknown kind. */
async function plugIn(page) {
  await page.evaluate(() => {
    const pad = { mapping: 'standard', buttons: [], axes: [0, 0, 0, 0] };
    let polled = () => {};
    navigator.getGamepads = () => (polled(), [null, { mapping: '', buttons: [], axes: [1] }, pad]);
    window.setPad = (down, axes = [0, 0, 0, 0]) => {
      pad.buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === down }));
      pad.axes = axes;
      return new Promise((done) => (polled = done));
    };
  });
  const hold = (name) => page.evaluate((down) => window.setPad(down), BUTTONS.indexOf(name));
  const once = (down, axes) =>
    // The window holds the promise, which could otherwise be collected before it is reported.
    page.evaluate(
      (state) =>
        (window.tapped = window
          .setPad(...state)
          .then(() => window.setPad(-1))
          .then(() => new Promise(requestAnimationFrame))),
      [down, axes],
    );
  return {
    hold,
    async tap(...names) {
      for (const name of names) await once(BUTTONS.indexOf(name));
    },
    /** Flicks the right stick until a control has the focus. */
    async reach(control) {
      for (let flicks = 0; flicks < 60; flicks++) {
        if (await control.evaluate((element) => element === document.activeElement)) return;
        await once(-1, [0, 0, 1, 0]);
      }
      throw new Error(`${control} cannot be reached.`);
    },
  };
}

test('a gamepad alone visits every screen, and plays a round to its saved score', async () => {
  const app = await launchPlayer();
  const { page } = app;
  const pad = await plugIn(page);
  await page.getByText('The app does not know this gamepad’s buttons.').waitFor();
  const focusIsIn = (selector) =>
    page.evaluate((within) => !!document.activeElement.closest(within), selector);

  const tabs = await page.locator('header [aria-current]:visible').all();
  for (const tab of [...tabs.slice(1), tabs[0]]) {
    await pad.tap('RB');
    await expect.poll(() => tab.getAttribute('aria-current')).toBe('page');
  }

  const card = page.getByRole('region', { name: 'Pod Chase', exact: true });
  await pad.reach(card.getByRole('button', { name: /^Classic/ }));
  await pad.tap('A');
  await app.canvas.waitFor();
  await pad.tap('up', 'left');
  await app.passes(1);

  await pad.tap('View');
  await pad.reach(app.button('Hold to rewind'));
  await pad.hold('A');
  await expect.poll(() => app.frame()).toBe(0);
  await pad.hold('nothing');
  await expect.poll(() => focusIsIn('.stage')).toBe(true);
  await pad.tap('View');
  await pad.reach(app.button('More'));
  await pad.tap('A', 'down', 'down');
  expect(await focusIsIn(':popover-open')).toBe(true);
  await pad.reach(page.getByRole('button', { name: 'Keyboard Shortcuts' }));
  await pad.tap('A');
  await page.getByRole('dialog').waitFor();
  await pad.tap('B');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  if (!(await focusIsIn('.stage'))) await pad.tap('B');

  await pad.tap(...Array(50).fill('right'));
  await app.ending.getByText('1st of 1').waitFor();
  expect(readFileSync(join(app.home, 'scores.txt'), 'utf8')).toContain('pod-chase');
  await pad.tap('A');
  await expect.poll(() => app.length()).toBe(0);
});
