import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliJson } from '../harness/cli';
import { launch } from '../harness/launch';
import { scratchFolder } from '../harness/scratch-folder';

// A row of explosives falls to any serve.
async function clearLevel(app) {
  await app.canvas.waitFor();
  const ending = app.page.getByRole('region', { name: 'End of round' });
  await app.playUntil(async () => (await ending.isVisible()) || app.press('Space'), 30);
  await ending.getByText('Every brick broken!').waitFor();
}

test('a level is made, proven and sent, and a friend opens it and races its proof', async () => {
  const file = join(scratchFolder(), 'Fireworks.rewindpack');
  const author = await launch();
  const { page } = author;
  await author.resize(800, 600);
  await author.button('Workshop').click();
  await author.button('New Breakout pack').click();
  await page.getByText('There is nothing to break.').waitFor();
  await author.expectAccessible();

  await author.button('Explosive').click();
  const field = await page.getByRole('application', { name: 'Level' }).boundingBox();
  const y = field.y + 0.6 * field.height;
  await page.mouse.move(field.x + 2, y);
  await page.mouse.down();
  await page.mouse.move(field.x + field.width - 2, y);
  await page.mouse.up();
  await page.getByText('This level has no problems.').waitFor();
  await page.getByLabel('Level name').fill('<b>Bang</b> & co');
  await author.press('F5');
  await clearLevel(author);
  await author.press('F5');
  await page.getByText(/^Proven .*with .* points\.$/).waitFor();

  // One more brick, by keyboard, voids the proof, and an undo brings it back.
  await author.press('ArrowUp');
  await author.press('Space');
  await page.getByText('Clear the level in a test to prove it.').waitFor();
  await author.press('ControlOrMeta+z');
  const proof = await page.getByText(/^Proven .*with .* points\.$/).textContent();

  await author.press('Escape');
  await author.answerNextDialog('save', file);
  await author.button('Share').click();
  await author.button('As a file for Rewind Arcade…').click();
  await expect.poll(() => existsSync(file)).toBe(true);
  await author.quit();
  expect(await cliJson(['levels', file, '--json'])).toMatchObject([
    { name: '<b>Bang</b> & co', bricks: 17 },
  ]);

  const friend = await launch({ args: [file] });
  await friend.page.getByText(proof).waitFor();
  await friend.button('Race it').click();
  await clearLevel(friend);
  await friend.page.getByText('Your best on this level!').waitFor();
  await friend.button('Back to the pack').click();
  await friend.page.getByRole('button', { name: /Proven.*Best: \d.*<b>Bang<\/b> & co/ }).waitFor();
  await friend.expectAccessible();
});
