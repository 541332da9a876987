import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';

test('Help opens the guide with its pictures, and every link in it leads to a page', async () => {
  const app = await launchPlayer();
  const guide = app.page.getByRole('dialog', { name: 'Guide' });
  const title = () => guide.getByRole('heading', { level: 1 }).textContent();
  await app.clickMenu('Help', 'Guide');
  await expect.poll(title).toBe('How to play Rewind Arcade');
  await expect
    .poll(() => guide.getByRole('img').evaluateAll((all) => all.map((i) => i.naturalWidth > 0)))
    .toEqual([true, true]);
  await app.expectAccessible();

  const links = await guide.getByRole('link').allTextContents();
  expect(links).toContain('The rules of each game');
  for (const name of links) {
    await guide.getByRole('link', { name, exact: true }).click();
    await expect.poll(title, { message: name }).not.toBe('How to play Rewind Arcade');
    await app.click('Back');
  }

  await guide.getByRole('link', { name: 'The rules of each game' }).click();
  await guide.locator('a[href="boxball.md#tour"]').first().click();
  await expect.poll(title).toBe('Boxball');
  await expect.poll(() => app.page.evaluate(() => document.activeElement.textContent)).toBe('Tour');

  await app.press('Escape');
  await app.startGame('Breakout', 'Classic');
  await app.press('F1');
  await app.page.getByRole('dialog', { name: 'How to play Breakout Classic' }).waitFor();
  await app.click('Guide');
  await expect.poll(title).toBe('How to play Rewind Arcade');
});
