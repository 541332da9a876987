import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { seedOf } from '../../../shared/engine/history/challenge';
import { FRIDAY, writeTry } from '../../electron/challenge-files';
import { cliJson } from '../harness/cli';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { drop, rowsOf } from './tables';

const choose = async (app, menu, item) => {
  await app.click(menu);
  await app.click(item);
};

async function saved(app, path, ask) {
  await app.answerNextDialog('save', path);
  await ask();
  await expect.poll(() => existsSync(path)).toBe(true);
  return readFileSync(path, 'utf8');
}

function roundOf(week, player, moves, extra = '') {
  const challenge = { name: week, seed: seedOf({ ...FRIDAY, name: week }) };
  return readFileSync(writeTry(join(scratchFolder(), 'a'), { player, moves, extra, ...challenge }));
}

test('a term’s archive becomes a league, which gives the command line’s figures after a restart', async () => {
  const folder = scratchFolder();
  const [term, roster] = [join(folder, 'term.zip'), join(folder, 'class.csv')];
  const files = {
    'a/zoe.rewind': roundOf('week 1', 'Zoe', 'S*50'),
    'a/bo.rewind': roundOf('week 1', '=Bo', 'W*50'),
    'a/bo-again.rewind': roundOf('week 1', '=Bo', 'N*50'),
    'a/robot.rewind': roundOf('week 1', 'Zoe', 'E*50', '<round program="true"/>'),
    'b/zoe.rewind': roundOf('week 2', 'Zoë M', 'N*50'),
    'b/cy.rewind': roundOf('week 2', 'Cy', 'W*50', '<result rewinds="2"/>'),
    'b/di.rewind': new Uint8Array(),
  };
  writeFileSync(term, zipSync(files));
  writeFileSync(roster, Buffer.from('Name;\r\nZoe;\r\n=Bo;\r\nDi Müller;\r\n', 'latin1'));

  let app = await launchPlayer();
  await drop(app, [term]);
  const report = app.page.getByRole('region', { name: 'Added files' });
  await report.getByText('Added 6 rounds to 2 challenges. Left out 1 file.').waitFor();
  await report.getByText('term.zip/b/di.rewind: The file is empty.').waitFor();
  await app.page.getByText(/=Bo has 2 different first tries.*bo\.rewind.*bo-again/).waitFor();
  const pure = async () => (await rowsOf(app, 'Pure rounds')).join();
  await expect.poll(pure).toMatch(/\| Zoe \|/);
  expect(await pure()).toMatch(/\| Zoe \(program\) \|/);

  await app.click('Make a league');
  await app.page.getByLabel('Name of the league').fill('Autumn <term>');
  await app.press('Enter');
  const players = async () => (await rowsOf(app, 'League')).length;
  await expect.poll(players).toBe(4);

  await choose(app, 'Edit', 'Members');
  await app.answerNextDialog('open', roster);
  await app.click('Open a CSV file');
  const members = app.page.getByRole('textbox', { name: 'Members' });
  await expect.poll(() => members.inputValue()).toBe('Zoe\n=Bo\nDi Müller');
  await app.click('Save');
  const merge = async () => {
    await choose(app, 'Edit', 'Merge two names');
    await app.page.getByLabel('Other spelling').selectOption('Zoë M');
    await app.page.getByLabel('Name to keep').selectOption('Zoe');
    await app.click('Merge');
    await expect.poll(players).toBe(3);
  };
  await merge();
  await app.click('Undo');
  await expect.poll(players).toBe(4);
  await merge();
  await app.quit();

  app = await launchPlayer({ home: app.home });
  await app.click('Challenges');
  await app.click('Autumn <term> League');
  await app.page
    .getByRole('region', { name: 'Not handed in' })
    .getByText('week 2 =Bo, Di Müller')
    .waitFor();
  await app.expectAccessible();
  writeFileSync(roster, 'Zoe,Zoë M');
  delete files['b/di.rewind'];
  writeFileSync(term, zipSync(files));
  const figures = cliJson(['standings', term, '--league', '--roster', roster, '--json']);
  expect((await rowsOf(app, 'League')).map((row) => row.split(' | ').slice(0, 3))).toEqual(
    figures.map(({ rank, player, points }) => [String(rank), player, String(points)]),
  );

  const handOut = (name, item) =>
    saved(app, join(folder, name), () => choose(app, 'Hand out', item));
  expect(await handOut('l.csv', 'A spreadsheet (CSV)')).toMatch(
    /^\ufeffrank,player,points,played,week 1,week 2\r\n[^]*"'=Bo"/,
  );
  expect(await handOut('l.html', 'A page to print')).toContain('<h1>Autumn &#60;term&#62;</h1>');
  expect(cliJson(['scores', '--json'], app)).toEqual([]);
});

test('a challenge on an Echo level goes to a friend as a file, whose better round comes back', async () => {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  const [invitation, answer] = [join(folder, 'invitation.rewind'), join(folder, 'bo.rewind')];
  mkdirSync(join(home, 'packs'));
  writeFileSync(
    join(home, 'packs/mine.rewindpack'),
    `<pack format="2" game="pod-chase" mode="echo-custom" name="Mine">
      <level name="Stroll" turns="9"><row>S..*</row></level></pack>`,
  );
  const win = async (app, moves) => {
    await app.page.getByRole('heading', { name: 'stroll' }).waitFor();
    await app.click('Play first try');
    await app.canvas.waitFor();
    await app.makeMoves(moves.map((way) => `Arrow${way}`));
    await app.ending.waitFor();
    await app.click('Scores');
  };

  let zoe = await launchPlayer({ home });
  await zoe.click('Workshop');
  await choose(zoe, 'More', 'Make a challenge of this level');
  await zoe.page.getByRole('heading', { name: 'stroll' }).waitFor();
  await saved(zoe, invitation, () => choose(zoe, 'Invite', 'Save as a file'));
  await win(zoe, ['Right', 'Left', 'Right', 'Right', 'Right']);
  await zoe.quit();

  const bo = await launchPlayer({ args: [invitation] });
  await win(bo, ['Right', 'Right', 'Right']);
  await saved(bo, answer, async () => {
    await bo.click('Save round');
    await bo.page.getByRole('dialog').getByLabel('Your name').fill('Bo');
    await bo.press('Enter');
  });
  await bo.quit();

  zoe = await launchPlayer({ home, args: [answer] });
  await zoe.canvas.waitFor();
  await zoe.press('ControlOrMeta+5');
  await zoe.page.getByRole('button', { name: /^stroll/ }).click();
  await expect
    .poll(() => rowsOf(zoe, 'Pure rounds'))
    .toEqual(['1 | Bo | 1 | 3 | first try', '2 | Player | 1 | 5 | first try']);
  await zoe.click('Workshop');
  await zoe.page.getByText('Bo did better: 1 self, 3 turns.').waitFor();
});
