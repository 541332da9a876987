import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';

const widthOf = (canvas) => () => canvas.evaluate(({ width }) => width);

test('a picture that leaves the page gives up its pixels at once', async () => {
  const app = await launchPlayer();
  const card = app.page.getByRole('region', { name: 'Echo', exact: true });
  const still = await card.locator('.still canvas:not(.glow)').elementHandle();
  await expect.poll(widthOf(still)).toBeGreaterThan(0);

  await app.startGame('Pod Chase', 'Classic');
  const stage = await app.canvas.elementHandle();
  await expect.poll(widthOf(still)).toBe(0);
  await expect.poll(widthOf(stage)).toBeGreaterThan(300);

  await app.press('ControlOrMeta+1');
  await expect.poll(widthOf(stage)).toBe(0);
});
