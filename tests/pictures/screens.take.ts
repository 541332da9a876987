import { join } from 'node:path';
import { test } from 'vitest';
import { seedOf } from '../../shared/engine/history/challenge';
import { CHAPTERS } from '../../shared/games/pod-chase/echo/chapters';
import { ECHO_STAGES } from '../../shared/games/pod-chase/echo/stages';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { launchPlayer } from '../e2e/window/play-page';
import { SCORE_HEADER } from '../e2e/window/rounds';
import { drop } from '../e2e/window/tables';
import { shootWindow } from './camera';
import { fileOf, gameOf, keyFor, leaveUnfinished, NAMES, newHome, play, put } from './props';

const SCORED = ['breakout/classic', 'pod-chase/classic', 'fishing/wild', 'shapes/fit'];

async function launchAt(home, size = [1120, 700]) {
  const app = await launchPlayer({ home });
  await app.resize(...size);
  return app;
}

async function addScores(home) {
  const rows = [`${SCORE_HEADER}\towner_id`];
  for (const [index, mode] of [...Array(9).fill('boxball/classic'), ...SCORED].entries()) {
    const { id } = gameOf(mode);
    const [seed, player, file] = [index + 2, NAMES[index % NAMES.length], `${index}.rewind`];
    const recorded = new Date(Date.now() - (13 - index) * 86_400_000).toISOString();
    const line = await play(gameOf(mode), { seed, slips: 0.002 });
    fileOf(line, { path: join(home, 'replays', file), player, recorded });
    const { score } = line.status;
    const owner = player === 'Mira' ? 'first' : 'guest';
    rows.push(
      [id.game, id.mode, score, player, recorded, 0, id.rules, seed, file, owner].join('\t'),
    );
  }
  put(join(home, 'scores.txt'), `${rows.join('\n')}\n`);
}

function addStars(home) {
  const lines = (entries) =>
    entries
      .map(([subject, value]) => `${JSON.stringify({ player: 'first', subject, value })}\n`)
      .join('');
  const tour = Array.from({ length: 12 }, (_, index) => `breakout/arcade#${index + 1}`);
  const echo = CHAPTERS.flatMap(({ stages }) => stages).slice(0, 16);
  const won = [...tour, ...echo.map((stage) => `pod-chase/echo#${stage}`)];
  put(
    join(home, 'ledger/stars.jsonl'),
    lines(won.map((key, at) => [key, [3, 3, 2, 3, 1][at % 5]])),
  );
  put(
    join(home, 'ledger/bests.jsonl'),
    lines(tour.map((key, at) => [key, 1840 + ((at * 735) % 2100)])),
  );
}

test('the first screen, the maps, an ending and Replays', async () => {
  const home = newHome();
  await addScores(home);
  addStars(home);
  const round = await play(gameOf('boxball/classic'), { seed: 5 });
  await leaveUnfinished(home, round.take(round.length - 1));
  const app = await launchAt(home);
  const { page } = app;
  await app.button('Continue').waitFor();
  await shootWindow(app, 'arcade');

  await app.click('Continue');
  await app.ending.waitFor();
  await shootWindow(app, 'end-of-round');

  await app.press('ControlOrMeta+3');
  // A row shows its score once its round has been played through.
  await page.getByText(round.status.score.toLocaleString('en'), { exact: true }).waitFor();
  await page.waitForTimeout(2000);
  await shootWindow(app, 'replays');

  await app.press('ControlOrMeta+1');
  const card = page.getByRole('region', { name: 'Breakout', exact: true });
  await card.getByRole('button', { name: /^\d+ of \d+ stars/ }).click();
  await shootWindow(app, 'map');

  await app.press('Escape');
  await app.button('Play Echo').click();
  await app.click('Stages');
  await shootWindow(app, 'echo-map');

  const { number, name, solution } = CHAPTERS.flatMap(({ stages }) => stages)
    .map((stage) => ECHO_STAGES[stage - 1])
    .find((stage) => stage.crates.length > 1 && stage.solution.length === 3);
  const chapter = CHAPTERS.find(({ stages }) => stages.includes(number));
  await page.getByRole('radio', { name: chapter.name }).check();
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  const moves = [...solution[0], ...solution[1], ...solution[2].slice(0, 3)];
  await app.press(...moves.map(({ once }) => keyFor(once)));
  await shootWindow(app, 'pod-chase-echo');
});

test('a challenge, a league and the Workshop', async () => {
  const app = await launchAt(newHome());
  const { page } = app;
  const folder = scratchFolder();
  const game = gameOf('pod-chase/classic');
  for (const week of [1, 2, 3, 4]) {
    const challenge = { name: `week ${week}`, attempt: 1, unseen: true };
    const seed = seedOf({ ...game.id, name: challenge.name });
    for (const [index, player] of NAMES.entries()) {
      const line = await play(game, {
        seed,
        slips: 0.05 + 0.04 * ((index + week * index) % 7) + index / 100,
      });
      fileOf(line, { path: join(folder, `${week}/${player}.rewind`), player, challenge });
    }
  }
  await drop(app, [folder]);
  await app.click('Make a league');
  await page.getByLabel('Name of the league').fill('Spring term');
  await app.press('Enter');
  await page.getByRole('table', { name: 'League', exact: true }).waitFor();
  await page.mouse.move(0, 0);
  await shootWindow(app, 'league');
  await page
    .getByRole('button', { name: /^week 4/ })
    .first()
    .click();
  await shootWindow(app, 'challenges');

  await app.click('Workshop');
  await page.getByRole('button', { name: /^Breakout \d+ levels/ }).click();
  await page.locator('.level-card').nth(10).click();
  await app.click('Edit a copy');
  await page.getByText('This level has no problems.').waitFor();
  await shootWindow(app, 'workshop');

  await app.press('Escape');
  await page.getByRole('button', { name: /^Time Trouble/ }).click();
  await app.click('Edit');
  await page.getByText(/spare parts\.|marked parts/).waitFor();
  await shootWindow(app, 'echo-editor');
});

test('the guide', async () => {
  const app = await launchAt(newHome(), [800, 600]);
  await app.button('Play Echo').click();
  await app.canvas.waitFor();
  await app.page.mouse.move(0, 0);
  await app.press(...'W W loop E E E'.split(' ').map(keyFor));
  await shootWindow(app, 'guide-echo');
  await app.quit();

  const home = newHome();
  await leaveUnfinished(home, await play(gameOf('breakout/classic'), { frames: 1500 }));
  const paused = await launchAt(home, [800, 600]);
  await paused.click('Continue');
  await paused.canvas.waitFor();
  await paused.press('p');
  await shootWindow(paused, 'guide-pause');
});
