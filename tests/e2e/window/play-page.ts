import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { launch } from '../harness/launch';

/** Launches the app, with more ways to read and work the play screen. */
export async function launchPlayer(options = {}) {
  const app = await launch(options);
  const { page } = app;

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  return Object.assign(app, {
    timeline,
    ending: page.getByRole('region', { name: 'End of round' }),
    length: async () => Number(await page.locator('[role=timer]').getAttribute('data-length')),
    clock: () => page.getByRole('timer').textContent(),
    /** What the transport is doing and how the round stands: "Paused Pure". */
    transport: () => page.locator('.clock .state').textContent(),
    readout: (label) => page.locator(`dt:text-is("${label}") + dd`).textContent(),
    /** The gap to the ghost in a race. */
    lead: () => page.locator('.scoreboard .ghost dd').textContent(),

    async seek(frame) {
      await timeline.fill(String(frame));
      await app.drawn();
    },
    /** Opens a file, and waits for its last frame. */
    async show({ path, line }) {
      await app.open(path);
      await expect.poll(() => app.frame()).toBe(line.length);
      await app.drawn();
    },
    /** Waits until the frame shown is past a number. */
    passes: (frame) => expect.poll(() => app.frame()).toBeGreaterThan(frame),
    /** A digest of the canvas's pixels. */
    async picture() {
      await app.drawn();
      const url = await app.canvas.evaluate((canvas) => canvas.toDataURL());
      return createHash('sha1').update(url).digest('hex');
    },
  });
}

/** The fifty moves of a round of Pod Chase. */
export const FIFTY_MOVES = Array.from(
  { length: 50 },
  (_, turn) => ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][Math.floor(turn / 3) % 4],
);
