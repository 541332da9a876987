import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/boxball/echo/parts';
import { launch } from '../harness/launch';

test("Boxball's first echo stage is won with a click, and then with the keys", async () => {
  const app = await launch();
  const { page } = app;
  const waitLong = { timeout: 30_000 };
  const playFor = async (frames) => {
    const from = await app.frame();
    await expect.poll(() => app.frame(), waitLong).toBeGreaterThan(from + frames);
  };

  await app.startGame('Boxball', 'Echo');
  await app.pointAt({ x: 230, y: 300 }, FIELD, { steps: 3 });
  await page.mouse.down();
  await page.mouse.up();
  await playFor(1);
  const dropped = await app.frame();
  await expect.poll(() => app.button('Redo self 2').count(), waitLong).toBe(1);

  // The return, the echo's own wait, and its ball's fall into the bucket.
  await app.pointAt({ x: 485, y: 300 }, FIELD, { steps: 3 });
  await playFor(84 + dropped + 30);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await page.getByText('Solved with 2 selves').first().waitFor(waitLong);
  expect(app.errors).toEqual([]);
});
