import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { cliJson } from '../harness/cli';
import { scratchFolder } from '../harness/scratch-folder';
import { FIFTY_MOVES, launchPlayer } from './play-page';
import { readRound } from './rounds';
import { drop, rowsOf } from './tables';

const EASTWARDS = Array(50).fill('ArrowRight');

async function play(app, moves) {
  await expect.poll(() => app.frame()).toBe(0);
  await app.makeMoves(moves);
  await app.ending.waitFor();
  return Number(await app.readout('Score'));
}

async function giveName({ page }, name) {
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

test('a challenge goes to another installation and back, with a forged file among the honest', async () => {
  const [outbox, inbox] = [scratchFolder(), scratchFolder()];
  const [zoesFile, bosFile] = [join(outbox, 'zoe.rewind'), join(inbox, 'bo.rewind')];

  // Zoë names a challenge and plays it. She is asked for her name when she shares it.
  let zoe = await launchPlayer();
  await zoe.press('ControlOrMeta+5');
  await zoe.page.getByLabel('Mode').selectOption('Pod Chase Classic');
  await zoe.page.getByLabel('Name of the challenge').fill('  Friday   CLUB');
  await zoe.press('Enter');
  await zoe.page.getByRole('heading', { name: 'friday club' }).waitFor();
  await zoe.click('Play first try');
  const zoes = await play(zoe, FIFTY_MOVES);
  await zoe.click('Copy result');
  await giveName(zoe, 'Zoë');
  const clipboard = () => zoe.electron.evaluate(({ clipboard }) => clipboard.readText());
  await expect
    .poll(clipboard)
    .toContain(`Zoë scored ${zoes} without rewinding. That was a first try.`);
  const message = await clipboard();
  await zoe.save(zoesFile);
  await zoe.quit();

  // Bo pastes her message. Her replay is held back until he has played.
  const bo = await launchPlayer();
  const paste = async (text) => {
    await bo.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
    await bo.press('ControlOrMeta+v');
  };
  // A preview has cut the first copy short, so he is asked. The whole of it joins at once.
  await paste(message.replace(/\+club.*/, '+cl…'));
  const asked = bo.page.getByRole('dialog');
  expect(await asked.getByRole('textbox').inputValue()).toBe('friday cl');
  await asked.getByRole('textbox').fill('friday clan');
  await asked.getByRole('button', { name: 'Join' }).click();
  await bo.page.getByRole('heading', { name: 'friday clan' }).waitFor();
  await paste(message);
  await bo.page.getByRole('heading', { name: 'friday club' }).waitFor();
  await bo.open(zoesFile);
  await bo.click('Play it first');
  const bos = await play(bo, EASTWARDS);
  expect(bos).toBeLessThan(zoes);
  await bo.ending.getByText('You are 2nd of 2.').waitFor();
  await bo.click('Scores');
  await bo.answerNextDialog('save', bosFile);
  await bo.click('Save round');
  await giveName(bo, '=Bo');
  await expect.poll(() => existsSync(bosFile)).toBe(true);
  expect(readRound(bosFile).challenge).toEqual({ name: 'friday club', attempt: 1, unseen: true });

  // He watches her round and races it. That is a later try, which the top 10 never sees.
  await bo.button('Watch').first().click();
  await bo.click('Race this');
  await bo.page.getByText('vs Zoë').waitFor();
  await play(bo, EASTWARDS);
  await bo.ending.getByText(`Zoë wins by ${zoes - bos} points`).waitFor();
  await bo.page.getByRole('slider', { name: 'Scores over time' }).click();
  await expect.poll(() => bo.frame()).toBe(25);
  await bo.press('End', 'Enter');
  await bo.page.getByRole('heading', { name: /friday club · try 3/ }).waitFor();
  await bo.quit();
  expect(cliJson(['scores', '--json'], bo)).toMatchObject([{ board: 'pure', score: bos }]);

  // Back at Zoë's, after a restart: his file twice, a forgery of it, and something else.
  const forged = readFileSync(bosFile, 'utf8')
    .replace('=Bo', 'Mal')
    .replace(`score="${bos}"`, 'score="9999"');
  writeFileSync(join(inbox, 'mal.rewind'), forged);
  writeFileSync(join(inbox, 'notes.txt'), 'Friday at eight');
  zoe = await launchPlayer({ home: zoe.home });
  await zoe.click('Challenges');
  await zoe.click('friday club Pod Chase Classic');
  await drop(zoe, [inbox, bosFile]);
  const report = zoe.page.getByRole('region', { name: 'Added files' });
  await report
    .getByText('Added 1 round. Skipped 1 round that you already have. Left out 1 file.')
    .waitFor();
  await report
    .getByText(`mal.rewind: The file's result says a score of 9999, and playing it gives ${bos}.`)
    .waitFor();
  await expect
    .poll(() => rowsOf(zoe, 'Pure rounds'))
    .toEqual([`1 | Zoë | ${zoes} | first try`, `2 | =Bo | ${bos} | first try`]);

  const csv = join(outbox, 'table.csv');
  await zoe.answerNextDialog('save', csv);
  await zoe.click('Hand out');
  await zoe.click('A spreadsheet (CSV)');
  await expect.poll(() => existsSync(csv)).toBe(true);
  expect(readFileSync(csv, 'utf8')).toContain(
    `,friday club,pure,2,"'=Bo",${bos},0,1,${basename(inbox)}/bo.rewind\r\n`,
  );

  // A pack is for the Workshop, even here.
  await drop(zoe, [join(import.meta.dirname, '../../fixtures/golden/breakout-pack-1.rewindpack')]);
  await expect.poll(() => existsSync(join(zoe.home, 'packs'))).toBe(true);
});

test('the second half of a double click on a challenge’s button serves no ball', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"format": 1, "name": "Zoë"}');
  const app = await launchPlayer({ home });
  await app.press('ControlOrMeta+5');
  await app.page.getByLabel('Mode').selectOption('Breakout Classic');
  await app.page.getByLabel('Name of the challenge').fill('twice');
  await app.press('Enter');
  await app.page.getByRole('heading', { name: 'twice' }).waitFor();
  const { x, y } = await app.button('Play first try').boundingBox();
  const devTools = await app.page.context().newCDPSession(app.page);
  // The clicks carry their own times, so that a slow machine cannot part them.
  const start = Date.now() / 1000;
  const clickAfter = async (seconds) => {
    const click = {
      x: x + 10,
      y: y + 10,
      button: 'left',
      clickCount: 1,
      timestamp: start + seconds,
    };
    for (const type of ['mouseMoved', 'mousePressed', 'mouseReleased'])
      await devTools.send('Input.dispatchMouseEvent', { type, ...click });
  };
  const hasServed = async () => {
    await app.passes((await app.frame()) + 5);
    const path = await app.save(undefined, () => app.press('ControlOrMeta+s'));
    return /<span[^>]*>[^<]*press/.test(readFileSync(path, 'utf8'));
  };

  await clickAfter(0);
  await app.canvas.waitFor();
  await clickAfter(0.2);
  await app.press('ArrowLeft');
  expect(await hasServed()).toBe(false);

  await app.press('p');
  await clickAfter(2);
  expect(await hasServed()).toBe(true);
});
