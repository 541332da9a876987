import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/breakout/court';
import { launch } from '../harness/launch';

test("Breakout's first echo stage is won beside an echo", async () => {
  const app = await launch();
  const { mouse } = app.page;
  const playPast = (frame) =>
    expect.poll(() => app.frame(), { timeout: 30_000 }).toBeGreaterThan(frame);
  await app.startGame('Breakout', 'Echo');

  const prompt = app.page.getByText('Click or press');
  await prompt.waitFor();
  await app.pointAt({ x: 178, y: 420 }, FIELD);
  await mouse.down();
  await mouse.up();
  await prompt.waitFor({ state: 'detached' });
  // The balls land at tick 160, so the second self has five seconds in which to set off.
  await playPast(165);
  await app.pointAt({ x: 638, y: 420 }, FIELD);
  await app.page.getByText('Solved with 2 selves').first().waitFor({ timeout: 30_000 });

  expect(await app.state()).toMatchObject({ won: true, loop: 2, par: 2, stars: 3 });
});
