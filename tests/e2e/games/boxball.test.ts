import { expect, test } from 'vitest';
import { launch } from '../harness/launch';

const FIELD = { width: 400, height: 400 };

test('Boxball is played with the mouse, its buttons and the keys', async () => {
  const app = await launch();
  const { page } = app;
  const resume = async () => {
    await app.click('Play');
    await app.playPast(await app.frame());
  };
  const clickAt = async (point) => {
    await app.pointAt(point, FIELD, { steps: 3 });
    await app.playFor(2);
    await page.mouse.click(...Object.values(await app.toPage(point, FIELD)));
  };

  await app.holdClock();
  await app.startGame('Boxball', 'Classic');
  await clickAt({ x: 200, y: 300 });
  await app.button('Medium').click();
  await app.playFor(2);
  const before = await app.state();
  expect(before).toMatchObject({ difficulty: 'medium', ballsLeft: 20 });

  await resume();
  await clickAt({ x: before.box.x + before.box.width / 2, y: 110 });
  await app.playFor(90);
  expect(await app.state()).toMatchObject({ message: 'You got it in!', ballsLeft: 19 });

  await resume();
  // This is below Hard's line, so only the keys can bring the ball above it.
  await app.pointAt({ x: 200, y: 150 }, FIELD);
  await app.playFor(2);
  await app.press('Digit3');
  await page.keyboard.down('ArrowUp');
  await app.playFor(30);
  await page.keyboard.up('ArrowUp');
  await app.press('Space');
  await app.playFor(2);
  expect(await app.state()).toMatchObject({ difficulty: 'hard', ballsLeft: 18 });
});
