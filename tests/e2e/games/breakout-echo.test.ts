import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/breakout/court';
import { launch } from '../harness/launch';

test("Breakout's first echo stage is won beside an echo", async () => {
  const app = await launch();
  const { mouse } = app.page;
  await app.holdClock();
  await app.startGame('Breakout', 'Echo');

  const prompt = app.page.getByText('Click or press');
  await prompt.waitFor();
  await app.pointAt({ x: 178, y: 420 }, FIELD);
  await mouse.down();
  await mouse.up();
  // The balls land at tick 160, and then the second self sets off.
  await app.playFor(170);
  expect(await prompt.count()).toBe(0);
  await app.pointAt({ x: 638, y: 420 }, FIELD);
  await app.playUntil(() => app.page.getByText('Solved with 2 selves').count());

  expect(await app.state()).toMatchObject({ won: true, loop: 2, par: 2, stars: 3 });
  const [field, result] = [
    await app.canvas.boundingBox(),
    await app.page.locator('.ending').boundingBox(),
  ];
  expect(field.x + field.width).toBeLessThanOrEqual(result.x);
});
