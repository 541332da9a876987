import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { movesFor } from '../../players/daily-puzzle';
import { cliJson } from '../harness/cli';
import { launch } from '../harness/launch';

const KEYS = {
  W: 'ArrowLeft',
  E: 'ArrowRight',
  N: 'ArrowUp',
  S: 'ArrowDown',
  wait: 'Space',
  loop: 'Enter',
};

// In a page under test it is always Monday, 4 January 2027.
async function launchOnMonday(home?) {
  const app = await launch({ home });
  await app.resize(800, 600);
  return app;
}

test('today’s puzzle is solved, copied and saved, and keeps the streak over a restart', async () => {
  const app = await launchOnMonday();
  const { page } = app;
  await page.getByRole('region', { name: 'Today’s Echo puzzle' }).getByText('Easy').waitFor();
  await app.button('Solve it').click();
  await page.getByText('Jan 4, 2027').waitFor();

  await app.makeMoves(movesFor('2027-01-04').map((move) => KEYS[move]));

  await app.button('Copy result').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(
      'Rewind Arcade: the Echo puzzle of January 4, 2027\n★★★ I solved it with 2 selves.\nThat was try 1, with no rewinds.',
    );
  const path = await app.save();
  expect(readFileSync(path, 'utf8')).toMatch(/<level name="Puzzle of 2027-01-04"[^>]*>\s*<row>/);
  expect(await cliJson(['state', path])).toMatchObject({ won: true, stars: 3 });
  await app.button('Back').click();
  await page.getByText('1 day').waitFor();
  await app.quit();

  const again = await launchOnMonday(app.home);
  await again.button('Challenges').click();
  await again.page.getByRole('button', { name: /January 4, 2027.*played on the day/ }).waitFor();
  await again.page.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await again.page.getByRole('button', { name: /^January 2, 2027/ }).click();
  await again.page
    .getByRole('region', { name: 'Echo puzzle of January 2, 2027' })
    .getByText('Hard')
    .waitFor();
  await again.expectAccessible();
  await again.button('Solve it').click();
  await again.page.getByText('Jan 2, 2027').waitFor();
});
