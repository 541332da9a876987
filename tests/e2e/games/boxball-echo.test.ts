import { test } from 'vitest';
import { FIELD } from '../../../shared/games/boxball/echo/parts';
import { launch } from '../harness/launch';

test("Boxball's first echo stage is won with a click, and then with the keys", async () => {
  const app = await launch();
  const { page } = app;
  await app.holdClock();
  await app.startGame('Boxball', 'Echo');
  await app.pointAt({ x: 230, y: 300 }, FIELD, { steps: 3 });
  await page.mouse.down();
  await page.mouse.up();
  await app.playUntil(() => app.button('Redo self 2').isVisible());

  // The return, and the fall of the echo's ball into the bucket.
  await app.pointAt({ x: 485, y: 300 }, FIELD, { steps: 3 });
  await app.playFor(84 + 36);
  await app.press('ArrowRight', 'Space');
  await app.playUntil(() => page.getByText('Solved with 2 selves').count());
});
