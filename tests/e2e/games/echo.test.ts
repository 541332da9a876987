import { expect, test } from 'vitest';
import { launch } from '../harness/launch';

const KEYS = { N: 'ArrowUp', E: 'ArrowRight', W: 'ArrowLeft', wait: 'Space', loop: 'Enter' };

test('an echo stage is hinted at, watched, mended in one self and won', async () => {
  const app = await launch();
  const { page } = app;
  const play = (moves) => app.press(...moves.split(' ').map((move) => KEYS[move] ?? move));
  await app.button('Play Echo').click();
  await page.getByRole('heading', { name: 'Echo Pod Chase' }).waitFor();

  await app.button('Hint').click();
  await app.button('Show a route').click();
  await page.getByText('what self 1 does').waitFor();
  await app.button('Show solution').click();
  await app.playUntil(() => page.getByText('Solved with 2 selves').count());
  await app.releaseClock();
  await app.button('Redo self 2').click();
  await expect.poll(() => app.frame()).toBe(3);
  await play('E E E E E');
  await page.getByText('no stars').waitFor();

  await play('Control+n');
  await expect.poll(() => app.frame()).toBe(0);
  await play('W W E loop E E E E');
  await expect.poll(() => app.frame()).toBe(8);
  await app.resize(1280, 800);
  expect((await app.controls()).length).toBeLessThanOrEqual(20);
  const { width, height } = await app.canvas.boundingBox();
  expect(width * height).toBeGreaterThanOrEqual((1280 * 800) / 2);
  await app.button('Redo self 1').click();
  await play('W W loop');
  await app.button('Keep the later self').click();
  await expect.poll(() => app.frame()).toBe(7);
  await app.expectAccessible();
  await app.button('Undo').click();
  await expect.poll(() => app.frame()).toBe(3);

  // Or the encore might be over before it is seen.
  await app.holdClock();
  await play('E E E E E');
  await page.getByText('all your selves together').waitFor();
  expect(await app.state()).toMatchObject({ loop: 2, stars: 3, over: true });
  await app.resize(800, 600);
  const [field, result] = [
    await app.canvas.boundingBox(),
    await page.locator('.ending').boundingBox(),
  ];
  expect(result.x, 'the result is beside the board').toBeGreaterThanOrEqual(field.x + field.width);
  await play('loop');
  await page.getByText('Parting Ways').first().waitFor();

  await app.button('Back').click();
  await app.button('Back to Echo').waitFor();
  await page
    .getByRole('region', { name: 'Echo', exact: true })
    .getByRole('button', { name: /^3 of \d+ stars/ })
    .click();
  await page.getByRole('dialog', { name: 'Map of Pod Chase Echo' }).waitFor();
});
