import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/breakout/court';
import { launch } from '../harness/launch';

test('Breakout is played with the mouse and the keys', async () => {
  const app = await launch();
  const { keyboard, mouse } = app.page;
  const playFor = async (frames) => {
    const from = await app.frame();
    await expect.poll(() => app.frame()).toBeGreaterThan(from + frames);
  };
  await app.startGame('Breakout', 'Classic');

  await app.pointAt({ x: 380, y: 400 }, FIELD);
  await app.pointAt({ x: 400, y: 400 }, FIELD);
  await playFor(5);
  await mouse.down();
  await mouse.up();
  // The ball takes at most 55 frames to reach the wall.
  await playFor(60);
  await keyboard.down('ArrowLeft');
  await playFor(45);
  await keyboard.up('ArrowLeft');

  const { score, bricks, paddle } = await app.state();
  expect(bricks.length).toBeLessThan(75);
  expect(score).toBe(10 * (75 - bricks.length));
  expect(paddle.x).toBe(17);
});
