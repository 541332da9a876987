import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from '../harness/launch';
import { scratchFolder } from '../harness/scratch-folder';

const KEYS = {
  W: 'ArrowLeft',
  E: 'ArrowRight',
  N: 'ArrowUp',
  S: 'ArrowDown',
  _: 'Space',
  '/': 'Enter',
};

test('an Echo level is made by keyboard, solved in the background, proven and shared', async () => {
  const app = await launch();
  const { page } = app;
  const ending = page.getByRole('region', { name: 'End of round' });
  const press = (keys) => app.press(...keys.split(' ').map((key) => KEYS[key] ?? key));
  async function win(moves) {
    await press('F5');
    await app.canvas.waitFor();
    await press(moves);
    await ending.waitFor();
  }
  await app.resize(800, 600);
  await app.button('Workshop').click();
  await app.button('New Echo pack').click();
  await page.getByText('There are no pods to catch.').waitFor();

  // The cursor begins two squares east of the start. The pod goes in the wall, behind a gate.
  await press('a _ E E E Shift+A _ E 1 _');
  await page.getByText('Its par is 2 selves. It has no spare parts.').waitFor();
  await press('W W N N h _');
  await page.getByText('without any one of the marked parts: Hourglass.').waitFor();
  await app.expectAccessible();

  // Saving the par was no edit, so one undo takes the hourglass away.
  await press('Control+z');
  await page.getByText('It has no spare parts.').waitFor();

  await win('E E / _ / N E E E E S E E');
  await ending.getByText('You proved this level!').waitFor();
  await ending.getByRole('img', { name: '2 of 3 stars' }).waitFor();
  await press('F5');
  await page.getByText('Proven with 3 selves.').waitFor();
  await win('E E / N E E E E S E E');
  await press('F5');
  await page.getByText('Proven with 2 selves.').waitFor();

  await app.button('My Echo levels').click();
  await page.getByRole('button', { name: /Proven.*Best: 2 selves/ }).waitFor();
  const path = await app.save(join(scratchFolder(), 'echo.rewindpack'), () =>
    app
      .button('Share')
      .click()
      .then(() => app.button('As a file for Rewind Arcade…').click()),
  );
  expect(readFileSync(path, 'utf8')).toMatch(/mode="echo-custom".*<level [^>]*par="2".*<clear/s);

  await page.getByRole('button', { name: /^Echo \d+ levels/ }).click();
  await app.button('Edit a copy').click();
  await page.getByText(/^This level can be won\. Its par is \d/).waitFor();
});
