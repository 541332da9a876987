import { expect, test } from 'vitest';
import { launch } from '../harness/launch';

test('an echo stage is failed, hinted at, watched, redone from a lane and won', async () => {
  const app = await launch();
  const { page } = app;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('region', { name: 'Echo' }).getByRole('button').first().click();
  await app.canvas.waitFor();

  await press('ArrowUp', 'Enter', 'Space');
  await expect.poll(() => app.frame()).toBe(3);
  expect(await app.button('Hint').count()).toBe(0);
  await press('u');
  await expect.poll(() => app.frame()).toBe(2);
  await page.keyboard.down('y');
  await expect.poll(() => app.frame()).toBe(11);
  await page.keyboard.up('y');
  await press('Enter', 'Enter');
  await app.button('Hint').click();
  await page.getByText('Go left twice').waitFor();

  await app.button('Solution').click();
  await page.getByText('On par: 3 stars').first().waitFor();
  await app.button('Your turn').waitFor();
  await app.button('Redo from self 2').click();
  await expect.poll(() => app.frame()).toBe(3);
  await press(...Array(5).fill('ArrowRight'));
  await page.getByText('no stars are kept').waitFor();
  await app.button('Play again').click();
  await press('ArrowLeft', 'ArrowLeft', 'Enter', ...Array(5).fill('ArrowRight'));
  await page.getByText('all your selves together').waitFor();
  expect(await app.state()).toMatchObject({ loop: 2, stars: 3, over: true });
  await press('Enter');
  await page.getByText(/^2\/\d+$/).waitFor();
});
