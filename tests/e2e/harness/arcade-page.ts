import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const literally = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** What a player sees and does in the window, however the app was started. */
export class ArcadePage {
  /** Uncaught exceptions and console errors of the page, so far. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  /** The play screen's canvas, which covers exactly the game's field. */
  get canvas() {
    return this.page.locator('.stage canvas');
  }

  /** The button with exactly this name. */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Starts a mode from its card on the Arcade screen. */
  async startGame(title, modeTitle) {
    await this.page
      .getByRole('region', { name: title, exact: true })
      .getByRole('button', { name: new RegExp(`^${literally(modeTitle)}`) })
      .click();
    await this.canvas.waitFor();
    // Or on a quick machine, a press where the button was would be half of a double click.
    await this.page.evaluate(() => document.body.click());
    await this.drawn();
  }

  /** Waits until all that has been done so far is on screen. */
  drawn() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  /** Clicks a button, and waits until the result is on screen. */
  async click(name) {
    await this.button(name).click();
    await this.drawn();
  }

  /** Presses keys such as `ControlOrMeta+z`, each when the result of the last is on screen. */
  async press(...keys) {
    for (const key of keys) await this.makeMoves([key]);
  }

  /** Presses keys in one burst. None is down long enough to repeat, however slow the machine. */
  async makeMoves(keys) {
    const { keyboard } = this.page;
    const chords = keys.map((key) => key.split('+'));
    await Promise.all(
      chords.flatMap((chord) => [
        ...chord.map((key) => keyboard.down(key)),
        ...chord.toReversed().map((key) => keyboard.up(key)),
      ]),
    );
    await this.drawn();
  }

  /** Types into a field, once one has the focus. */
  async type(text) {
    await this.page.locator('input:focus').waitFor();
    await this.page.keyboard.type(text);
  }

  /** Stops the games' clock, and not the app's timers, until `playFor` moves it on. */
  holdClock() {
    return this.playFor(0);
  }

  /** Moves that clock on by so many sixtieths of a second, faster than real time, and holds it. */
  playFor(frames) {
    return this.page.evaluate((frames) => window.gameClock.run(frames), frames);
  }

  /** Moves it on in steps, until `isDone` gives something true. */
  async playUntil(isDone, step = 12) {
    const playOn = () => this.playFor(step).then(isDone);
    await expect.poll(playOn, { interval: 0, message: String(isDone) }).toBeTruthy();
  }

  /** Moves it on until the frame shown is past a number. */
  playPast(frame) {
    return this.playUntil(async () => (await this.frame()) > frame, 6);
  }

  /** Lets that clock run by itself again. */
  releaseClock() {
    return this.page.evaluate(() => window.gameClock.release());
  }

  /** Walks east in a new round of Pod Chase. Fifty turns end a Classic one. */
  async takeTurns(turns) {
    await this.makeMoves(Array(turns).fill('ArrowRight'));
    await expect.poll(() => this.frame()).toBe(turns);
  }

  /** The number of the frame that is shown. */
  async frame() {
    return Number(await this.page.locator('[role=timer]').getAttribute('data-frame'));
  }

  /** The names of all the controls that are in view, enabled or not. */
  controls() {
    return this.page
      .locator('button, input, select, a[href]')
      .filter({ visible: true })
      .evaluateAll((all) => all.map((control) => control.ariaLabel ?? control.textContent));
  }

  /** What axe-core finds wrong with what is shown. */
  async accessibilityFaults() {
    if (!(await this.page.evaluate(() => 'axe' in window)))
      await this.page.evaluate((await import('axe-core')).default.source);
    const { violations } = await this.page.evaluate(() => {
      // Whatever is still fading in has too little contrast.
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      return window.axe.run({ resultTypes: ['violations'] });
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** Fails if it finds anything. */
  async expectAccessible() {
    expect(await this.accessibilityFaults()).toEqual([]);
  }

  /** Where a point of a game's `field` is on the page, for `page.mouse`. */
  async toPage(point, field) {
    const box = await this.canvas.boundingBox();
    return {
      x: box.x + (point.x / field.width) * box.width,
      y: box.y + (point.y / field.height) * box.height,
    };
  }

  /** Moves the mouse to a point of a game's `field`. */
  async pointAt(point, field, { steps = 1 } = {}) {
    const { x, y } = await this.toPage(point, field);
    await this.page.mouse.move(x, y, { steps });
  }
}
