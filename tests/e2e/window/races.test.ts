import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { autosaveOf } from '../harness/rounds-to-continue';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { readRound, SCORE_HEADER, writeRound } from './rounds';

const SEED = 10;

test('three players race one row and get a row each, and a race keeps its ghost', async () => {
  const home = scratchFolder();
  const path = join(home, 'replays', 'first.rewind');
  const { score } = writeRound('pod-chase/classic', { path, seed: SEED }).line.status;
  const row = `pod-chase\tclassic\t${score}\tZoë\t2026-01-02\t0\t1\t${SEED}\tfirst.rewind`;
  writeFileSync(join(home, 'scores.txt'), `${SCORE_HEADER}\n${row}\n`);
  const rows = () =>
    readFileSync(join(home, 'scores.txt'), 'utf8')
      .trim()
      .split('\n')
      .slice(2)
      .map((line) => line.split('\t'));

  const app = await launchPlayer({ home });
  await app.startGame('Pod Chase', 'Classic');
  await app.press('g');
  await expect.poll(() => app.lead()).toBe('+0');
  const scores = [];
  for (const [name, key] of [
    ['Ade', 'ArrowRight'],
    ['Bo', 'ArrowUp'],
    ['Cy', 'ArrowLeft'],
  ]) {
    await app.makeMoves(Array(50).fill(key));
    await app.ending.getByRole('textbox', { name: 'Your name' }).fill(name);
    await app.press('Enter');
    scores.push([await app.readout('Score'), name]);
    await expect.poll(() => rows().map((cells) => cells.slice(2, 4))).toEqual(scores);
    await app.ending.getByRole('button', { name: 'Race again' }).click();
    await app.drawn();
    expect([await app.frame(), await app.lead()]).toEqual([0, '+0']);
  }
  // The second beats the first, and the third does not beat the second.
  const [first, second, third] = scores.map(([points]) => Number(points));
  expect([second > first, third <= second], scores.join()).toEqual([true, true]);
  for (const [, , points, player, , , , , replay] of rows()) {
    const { line, ...round } = readRound(join(home, 'replays', replay));
    expect([line.definition.seed, line.status.score, round.player]).toEqual([
      SEED,
      Number(points),
      player,
    ]);
  }

  await app.press('ArrowUp', 'ControlOrMeta+n');
  await app.takeTurns(30);
  const lead = await app.lead();
  await app.quit();
  // The ghost is in the race's own file.
  rmSync(path);
  const again = await launchPlayer({ home });
  await again.click('Continue');
  await expect.poll(() => again.frame()).toBe(30);
  expect(await again.lead()).toBe(lead);
  const { line, ghost } = readRound(autosaveOf(home, 'pod-chase/classic', 'race'));
  expect([line.definition.seed, ghost.player, ghost.line.status.score]).toEqual([
    SEED,
    'Zoë',
    score,
  ]);
});
