import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/breakout/court';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { goldenFiles } from '../../recording/goldens';
import { injectModule } from '../harness/inject';
import { launch } from '../harness/launch';

test('Breakout is played with the mouse, the keys and a finger', async () => {
  const app = await launch();
  const { keyboard, mouse } = app.page;
  await app.holdClock();
  await app.startGame('Breakout', 'Classic');

  await app.pointAt({ x: 380, y: 400 }, FIELD);
  await app.pointAt({ x: 400, y: 400 }, FIELD);
  await app.playFor(5);
  await mouse.down();
  await mouse.up();
  // The ball takes at most 55 frames to reach the wall.
  await app.playFor(60);
  await keyboard.down('ArrowLeft');
  await app.playFor(45);
  await keyboard.up('ArrowLeft');

  const { score, bricks, paddle } = await app.state();
  expect(bricks.length).toBeLessThan(75);
  expect(score).toBe(10 * (75 - bricks.length));
  expect(paddle.x).toBe(17);

  // After a rewind the paddle goes to where the mouse was moved meanwhile.
  const centre = async () => {
    const { x, width } = (await app.state()).paddle;
    await app.press('p');
    return x + width / 2;
  };
  await app.press('p');
  await keyboard.down('Backspace');
  await app.playUntil(async () => (await app.frame()) === 0);
  await app.pointAt({ x: 600, y: 400 }, FIELD);
  await keyboard.up('Backspace');
  await app.playFor(35);
  expect(await centre()).toBeCloseTo(600, -1);

  const devTools = await app.page.context().newCDPSession(app.page);
  for (const [type, x] of [
    ['touchStart', 500],
    ['touchMove', 350],
    ['touchMove', 200],
  ]) {
    const touchPoints = [await app.toPage({ x, y: 400 }, FIELD)];
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await app.playFor(20);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await centre()).toBeCloseTo(200, -1);
});

test('drawing only what has changed gives the same picture as drawing all of it', async () => {
  const { page } = await launch();
  await injectModule(page, new URL('stale-pixels.ts', import.meta.url));
  const goldens = goldenFiles().filter(({ name }) => /^breakout-(?!echo)/.test(name));
  expect(goldens.length).toBeGreaterThan(10);
  for (const { name, path } of goldens) {
    const replay = parseReplay(readFileSync(path, 'utf8'), name);
    expect(await page.evaluate((each) => window.staleFrames(each), replay), name).toEqual([]);
  }
});
