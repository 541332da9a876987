import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeAt } from '../../electron/store-at';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { SCORE_HEADER, writeRound } from './rounds';

test('a pure round is paused, kept, reset and brought back, and Replays shows only what is so', async () => {
  const home = scratchFolder();
  const forged = writeRound('pod-chase/classic', { path: join(home, 'replays', 'forged.rewind') });
  writeFileSync(
    forged.path,
    readFileSync(forged.path, 'utf8').replace(/score="\d+"/, 'score="1550"'),
  );
  const best = (rewinds, date) => `pod-chase\tclassic\t9000\tAl\t${date}\t${rewinds}`;
  writeFileSync(
    join(home, 'scores.txt'),
    [SCORE_HEADER, best(0, '2026-01-01'), best(1, '2026-02-01')].join('\n'),
  );
  // What a kill between a score's replay and its row leaves behind.
  const proof = '2026-01-01-boxball-0a1b.rewind';
  writeRound('boxball/classic', {
    path: join(home, 'replays', proof),
    name: 'Cut off',
    recorded: '2026-01-01T00:00:00Z',
  });
  const value = { date: '2026-01-01T00:01:00Z', file: proof };
  await storeAt(home).ledger.set({ kind: 'pending-scores', player: null, subject: proof, value });
  const app = await launchPlayer({ home });
  const { page } = app;

  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(50);
  await app.ending.getByText('2nd of 2').waitFor();
  await app.press('ControlOrMeta+2');
  await page.getByRole('radio', { name: 'Pure', checked: true }).waitFor();

  await app.press('ControlOrMeta+1');
  await app.holdClock();
  await app.startGame('Boxball', 'Classic');
  await app.press('Space');
  await app.playFor(30);
  await app.press('p');
  await page.getByText('or P to go on').waitFor();
  await app.press('p');
  await app.playPast(await app.frame());
  await app.press('ControlOrMeta+k');
  await app.type('A careful start');
  await app.press('Enter');
  await page.locator('.pause-note[data-hides-field=true]').waitFor();
  expect(await app.canvas.evaluate((canvas) => getComputedStyle(canvas).filter)).toContain('blur');

  const frame = await app.frame();
  await app.press('ControlOrMeta+n');
  await page.getByLabel('Messages').getByRole('button', { name: 'Undo' }).click();
  await app.playPast(frame);
  expect(await app.transport()).toBe('Live Pure');

  await app.press('ControlOrMeta+3');
  const rows = () => page.getByRole('listitem').allInnerTexts();
  await expect
    .poll(rows)
    .toEqual([
      expect.stringMatching(/^A careful start\s.*Unfinished\s+\d+\s+Pure\s.*Continue/s),
      expect.stringMatching(/^Pod Chase Classic\s+Player\s+High score\s+\d+\s+Pure\s/),
      expect.stringMatching(/^Boxball Classic\s+Cut off\s+High score\s/),
      expect.stringMatching(new RegExp(`Zoë\\s+${forged.line.status.score}\\s+Does not match`)),
    ]);
  await app.button('More').nth(1).click();
  await app.click('Keep');
  await app.type('Fifty steps east');
  await app.press('Enter');
  await page.getByRole('heading', { name: 'Fifty steps east' }).waitFor();

  await app.press('ControlOrMeta+4');
  await page.getByLabel('Your name').fill('Ines');
  await app.press('Enter', 'ControlOrMeta+3');
  await expect
    .poll(async () => (await rows()).map((row) => /Ines|Cut off|Zoë/.exec(row)?.[0]))
    .toEqual(['Ines', 'Ines', 'Cut off', 'Zoë']);
});
