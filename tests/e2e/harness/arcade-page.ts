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
  }

  /** Taps keys in order, without waiting for a picture between them as `keyboard.press` would. */
  async makeMoves(keys) {
    const { keyboard } = this.page;
    await Promise.all(keys.flatMap((key) => [keyboard.down(key), keyboard.up(key)]));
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

  /** Fails if axe-core finds anything wrong with what is shown. */
  async expectAccessible() {
    const { default: axe } = await import('axe-core');
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'] }),
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found).toEqual([]);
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
