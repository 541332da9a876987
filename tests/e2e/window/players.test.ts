import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { SCORE_HEADER } from './rounds';

const scoresIn = (home) => readFileSync(join(home, 'scores.txt'), 'utf8');
const slotsIn = (home) =>
  readFileSync(join(home, 'ledger', 'to-continue.jsonl'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

async function chooseInBar(app, name) {
  await app.page.getByTitle('Who is playing').click();
  await app.page.getByRole('group', { name: 'Players' }).getByRole('button', { name }).click();
}

test('two people share an installation, move to another computer, and one of them leaves', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"format": 1, "name": "Zoë"}');
  const app = await launchPlayer({ home });
  await app.resize(800, 600);
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(49);
  await app.press('ControlOrMeta+1');
  await app.button('Continue').waitFor();
  const bar = app.page.locator('.page > header');
  expect(await bar.evaluate((self) => self.scrollWidth - self.clientWidth)).toBe(0);

  await chooseInBar(app, 'Add or edit players');
  await app.type('ZOË');
  await app.page.getByText('There is a player called ZOË already.').waitFor();
  await app.expectAccessible();
  await app.page.getByRole('textbox', { name: 'New player’s name' }).fill('Ada');
  await app.press('Enter');
  await app.page.getByText('Take it back.').waitFor();
  expect(await app.page.title()).toBe('Rewind Arcade – Ada');
  expect(await app.page.getByRole('button', { name: /Continue|Back to/ }).count()).toBe(0);

  // Ada makes the last move of Zoë's round, which wins her nothing; then plays one of her own.
  await app.open(join(home, 'replays', slotsIn(home)[0].value.file));
  await expect.poll(() => app.frame()).toBe(49);
  await app.click('Record');
  await app.press('ArrowRight');
  await app.ending
    .getByText(/Practice|Somebody else played/)
    .first()
    .waitFor();
  await app.press('ControlOrMeta+1');
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(50);
  await app.ending.getByText('1st of 1').waitFor();
  await app.press('ControlOrMeta+1');
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(3);
  await app.press('ControlOrMeta+1');
  await chooseInBar(app, 'Zoë');
  await app.page.getByText(/You have .* after 49 turns/).waitFor();

  const backup = join(scratchFolder(), 'all.rewindbackup');
  await app.click('Settings');
  await app.answerNextDialog('save', backup);
  await app.click('Back up…');
  await app.page.getByText('Saved all.rewindbackup.').waitFor();
  await app.quit();

  const other = await launchPlayer();
  await other.click('Settings');
  await other.answerNextDialog('open', backup);
  await other.click('Restore…');
  await other.page.getByText(/Restored all.rewindbackup. It added 1 score,/).waitFor();
  await other.click('Arcade');
  await other.click('Continue');
  await expect.poll(() => other.frame()).toBe(49);
  await other.press('ArrowRight');
  await other.ending.getByText(/ of 2/).waitFor();
  expect(scoresIn(other.home)).toMatch(/\tAda\t\S+\t0\t.*\n.*\tZoë\t\S+\t0\t.*\tfirst\n$/);

  await other.press('ControlOrMeta+1');
  await chooseInBar(other, 'Statistics');
  await other.page.getByRole('dialog').getByRole('button', { name: 'Ada' }).click();
  await other.page.getByRole('img', { name: /^1 score/ }).waitFor();
  await other.expectAccessible();
  await other.press('Escape');
  await chooseInBar(other, 'Add or edit players');
  await other.click('Remove Ada');
  await other.page.getByText('Goes for good').waitFor();
  await other.click('Remove Ada');
  await expect.poll(() => slotsIn(other.home)).toEqual([]);
  await expect
    .poll(() => readFileSync(join(other.home, 'settings.json'), 'utf8'))
    .not.toContain('Ada');
  expect(scoresIn(other.home)).toContain('\tAda\t');
});

test('a row past the top 10 is found, renamed and deleted, and a board cleared, each with Undo', async () => {
  const home = scratchFolder();
  const rows = Array.from({ length: 25 }, (_, i) => {
    const [name, owner] = i === 21 ? ['Zoë', 'first'] : [`Rival ${i + 1}`, 'rival'];
    return `breakout\tclassic\t${900 - i}\t${name}\t2026-01-01T00:00:00Z\t0\t1\t\t\t\t${owner}\n`;
  });
  const original = `${SCORE_HEADER}\tround_id\towner_id\n${rows.join('')}`;
  writeFileSync(join(home, 'scores.txt'), original);
  const app = await launchPlayer({ home });
  const row = (name) => app.page.getByRole('row', { name }).waitFor();
  const undo = async (name) => {
    await app.click('Undo');
    await row(name);
    expect(scoresIn(home).split('\n').sort()).toEqual(original.split('\n').sort());
  };
  await app.click('High scores');
  await app.click('Next ten');
  await row(/^11 Rival 11 890/);
  await app.click('You are 22nd');
  await row(/^22 Zoë 879/);
  await app.expectAccessible();

  await app.click('Edit number 22');
  await app.click('Rename');
  await app.type('Ada\n');
  await app.page.getByText('Zoë’s 879 is now Ada’s.').waitFor();
  expect(await app.button('Delete').count()).toBe(0);
  expect(scoresIn(home)).toContain('879\tAda');
  await undo(/^22 Zoë 879/);
  await app.click('Edit number 22');
  await app.click('Delete');
  await row(/^22 Rival 23/);
  await undo(/^22 Zoë 879/);
  await app.click('Clear board');
  await app.page.getByText('No scores yet').waitFor();
  await undo(/^22 Zoë 879/);
});
