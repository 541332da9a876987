import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../harness/scratch-folder';
import { FIFTY_MOVES, launchPlayer } from './play-page';
import { SCORE_HEADER, writeRound } from './rounds';

const rowsOf = (home) =>
  readFileSync(join(home, 'scores.txt'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'));

test('a finished round is ranked, renamed, tried again, and still there after a restart', async () => {
  const home = scratchFolder();
  const rivals = Array.from(
    { length: 12 },
    (_, i) => `breakout\tclassic\t${90_000 + i}\tRival ${i}\t2026-01-01T00:00:00Z\t0\t1\t\t`,
  );
  writeFileSync(join(home, 'scores.txt'), [SCORE_HEADER, ...rivals].join('\n'));
  const app = await launchPlayer({ home });
  await app.holdClock();
  await app.startGame('Breakout', 'Classic');
  // With the paddle in a corner, each serve is soon lost.
  const loseEveryLife = () =>
    app.playUntil(async () => (await app.ending.isVisible()) || app.press('Space'), 60);
  await app.page.keyboard.down('ArrowLeft');
  await loseEveryLife();
  await app.page.keyboard.up('ArrowLeft');

  await app.ending.getByText('13th of 13').waitFor();
  expect(await app.ending.getByRole('row').count()).toBe(11);
  const score = await app.readout('Score');
  await app.ending.getByRole('textbox', { name: 'Your name' }).fill('Rupert P');
  await app.press('Enter');
  await expect
    .poll(() => rowsOf(home).at(-1).slice(0, 4))
    .toEqual(['breakout', 'classic', score, 'Rupert P']);
  expect(await app.page.title()).toContain('Rupert P');

  const end = await app.frame();
  await app.button('Go back 3 seconds').click();
  await app.page.locator('.countdown').waitFor();
  await app.press('p');
  expect(await app.frame()).toBe(end - 180);
  await app.press('p');
  await loseEveryLife();
  await app.ending.getByText('1st of 1').waitFor();
  await expect
    .poll(() => app.ending.getByRole('group', { name: 'Your best' }).textContent())
    .toBe(`Your bestPure 90,011Rewound ${await app.readout('Score')}`);
  await app.quit();

  const again = await launchPlayer({ home });
  await again.resize(800, 600);
  await again.page.getByRole('button', { name: /^Classic.* best 90,011/ }).waitFor();
  await again.click('High scores');
  await again.page.getByRole('radio', { name: 'Rewound' }).check();
  await again.page.getByRole('row', { name: /Rupert P.*Verified/ }).waitFor();
  await again.page.getByRole('radio', { name: 'Pure' }).check();
  await again.page.getByRole('row', { name: /^1 Rival 11 90,011/ }).waitFor();
});

test('the keyboard alone goes from launch to a saved score', async () => {
  const app = await launchPlayer();
  const focus = () =>
    app.page.evaluate(() => {
      const { activeElement: element } = document;
      const { outlineStyle } = getComputedStyle(element);
      const place = element.closest('section')?.querySelector('h2')?.textContent;
      return { name: `${place}: ${element.ariaLabel ?? element.textContent.trim()}`, outlineStyle };
    });
  async function tabTo(name) {
    for (let tabs = 0; !name.test((await focus()).name); tabs++) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(40);
      await app.press('Tab');
    }
    expect((await focus()).outlineStyle).toBe('solid');
  }

  await app.press('ControlOrMeta+2');
  await app.page.getByText('No scores yet').waitFor();
  expect(existsSync(join(app.home, 'scores.txt'))).toBe(false);
  await app.press('ControlOrMeta+1');
  await app.page.getByRole('region', { name: 'Pod Chase' }).waitFor();
  await tabTo(/^Pod Chase: Classic/);
  await app.press('Enter');
  await app.makeMoves(FIFTY_MOVES);
  await app.ending.getByText('1st of 1').waitFor();
  await tabTo(/Your name$/);
  // These letters are shortcuts everywhere but in a text field.
  await app.type('Mort?');
  await app.press('Enter');
  await expect.poll(() => rowsOf(app.home).map((row) => row[3])).toEqual(['Mort?']);
  await app.press('Enter');
  expect(await app.clock()).toBe('Turn 0');
});

test('a row is verified only if its replay simulates to its score, and can be watched', async () => {
  const home = scratchFolder();
  const { line } = writeRound('boxball/classic', {
    path: join(home, 'replays', 'a.rewind'),
    name: 'Honest',
  });
  const { score } = line.status;
  const row = (points, name, file) =>
    `boxball\tclassic\t${points}\t${name}\t2026-01-01T00:00:00Z\t0\t1\t1\t${file}`;
  const rows = [
    row(score, 'Honest', 'a.rewind'),
    row(score + 1, 'Edited', 'a.rewind'),
    row(0, 'Lost', 'gone.rewind'),
  ];
  writeFileSync(join(home, 'scores.txt'), [SCORE_HEADER, ...rows].join('\n'));

  const app = await launchPlayer({ home });
  await app.click('High scores');
  await app.page.getByRole('row', { name: /Lost.*No replay/ }).waitFor();
  await app.page
    .getByRole('row', { name: /Edited/ })
    .getByRole('button', { name: 'Does not match' })
    .click();
  expect(await app.page.getByRole('alert').textContent()).toContain(`Its replay scores ${score}.`);
  await app.click('Dismiss');
  await app.page
    .getByRole('row', { name: /Honest.*Verified/ })
    .getByRole('button', { name: 'Watch' })
    .click();
  await app.passes(5);
  await app.seek(line.length - 3);
  await app.press('p');
  await app.ending.waitFor();
  expect(rowsOf(home), 'watching enters no score').toHaveLength(3);
});
