import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { readReplayFile } from '../../electron/cli/play-file';
import { GAME_ENTRIES } from '../../renderer/games/catalogue';
import { seedOf } from '../../shared/engine/history/challenge';
import { writeReplay } from '../../shared/replay/write-replay';
import { launchChromium, pageOf, PHONE, visit } from './harness/browser';
import { cliJson, runCli } from './harness/cli';
import { withProgram } from './harness/platform';
import { scratchFolder } from './harness/scratch-folder';
import { launchPlayer } from './window/play-page';
import { writeRound } from './window/rounds';

const NASTY = '</script><!--<b>$&';

test('each game has a page under 1 MB, with the licences and no other game, and no path', () => {
  expect(readdirSync(join(PROJECT_ROOT, 'out/pages'))).toHaveLength(GAME_ENTRIES.length);
  for (const entry of GAME_ENTRIES) {
    const path = join(PROJECT_ROOT, 'out/pages', `${entry.game}.html`);
    const text = readFileSync(path, 'utf8');
    expect(statSync(path).size).toBeLessThan(1_000_000);
    expect(GAME_ENTRIES.filter(({ modes }) => text.includes(modes[0].blurb))).toEqual([entry]);
    expect(text).toMatch(/SIL Open Font License[^]*## react-dom/);
    expect(text.includes(PROJECT_ROOT)).toBe(false);
  }
});

test('the page command writes nothing for a replay that disagrees, nor over its own replay', () => {
  const { path } = writeRound('pod-chase/classic');
  const page = (output) => runCli(['page', path, '--output', output]);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/score="\d+"/, 'score="9999"'));
  expect(page(`${path}.html`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/9,?999/),
  });
  expect(page(path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('its own replay'),
  });
  expect(readdirSync(join(path, '..'))).toEqual(['round.rewind']);
});

test('a friend plays a challenge on a phone, and what they send back is ranked', async ({
  skip,
}) => {
  skip(!withProgram('chromium', 'the web page'));
  const seed = seedOf({ game: 'pod-chase', mode: 'classic', name: 'club' });
  const { path, line } = writeRound('pod-chase/classic', { seed, name: NASTY });
  const challenge = { name: 'club', attempt: 1, unseen: true };
  writeFileSync(path, writeReplay({ ...readReplayFile(path), challenge, title: NASTY }));
  const html = join(scratchFolder(), 'round.html');
  expect(runCli(['page', path, '--output', html])).toMatchObject({ status: 0, stderr: '' });

  const tab = await visit(await launchChromium(), html, PHONE);
  const { page } = tab;
  const save = () => tab.download(() => tab.button('Save mine').tap());
  await page.getByRole('heading', { name: `${NASTY} scored ${line.status.score}` }).waitFor();
  expect(await page.title()).toBe(`${NASTY} – ${NASTY} – Pod Chase – Rewind Arcade`);
  await tab.expectAccessible();
  const loudest = await tab.listen();
  await tab.button('Play it first').tap();
  await expect.poll(() => page.locator('.caption').innerText()).toMatch(/^Tap a direction/);
  await tab.button('N').tap();
  expect(await tab.button('Watch theirs').isDisabled()).toBe(true);
  for (let turn = 1; turn < 50; turn++) await page.keyboard.press('ArrowRight');
  await page.getByText(/^(You win|.* wins) by \d+ points$/).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect.poll(loudest).toBeGreaterThan(0.01);
  await tab.expectAccessible();
  await tab.button('Save mine').tap();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  const first = await tab.download(() => tab.button('Go on').tap());

  await tab.button('Watch theirs').tap();
  await tab.button('My round').tap();
  await expect.poll(() => tab.frame()).toBe(50);
  await tab.button('Watch theirs').tap();
  await tab.button('My round').waitFor();
  await expect.poll(() => tab.frame()).toBeGreaterThan(2);
  await tab.button('Record').tap();
  await tab.button('S').tap();
  const takenOver = readReplayFile(await save());
  expect(takenOver).toMatchObject({ ranked: false, player: 'Ada' });
  expect(takenOver.challenge).toBeUndefined();

  await page.reload();
  await tab.button('Race it').tap();
  await page.getByText('try 2').waitFor();
  await tab.takeTurns(9);
  await tab.button('Hold to rewind').hover();
  await page.mouse.down();
  await expect.poll(() => tab.frame()).toBeLessThan(7);
  await page.mouse.up();
  expect(readReplayFile(await save())).toMatchObject({
    challenge: { attempt: 2 },
    ghost: { player: NASTY },
  });

  const table = cliJson(['standings', first, join(html, '..'), '--first-try', '--json']);
  expect(table.map(({ player, board }) => [player, board]).sort()).toEqual([
    [NASTY, 'pure'],
    ['Ada', 'pure'],
  ]);
});

test('a page of a Workshop level plays to its end with no error', async ({ skip }) => {
  skip(!withProgram('chromium', 'the web page'));
  const golden = join(PROJECT_ROOT, 'tests/fixtures/golden/pod-chase-custom-1.rewind');
  const tab = await visit(await launchChromium(), pageOf(golden));
  await tab.canvas.waitFor();
  await tab.page.keyboard.press('End');
  await tab.page.getByRole('region', { name: 'End of round' }).waitFor();
  expect(await tab.frame()).toBe(readReplayFile(golden).frames);
  expect(await tab.page.getByRole('alert').allTextContents()).toEqual([]);
  expect(await tab.page.getByRole('button', { name: /Workshop|Share|Open/ }).count()).toBe(0);
});

test('Share asks for a name and writes a page with no seal, which the app opens', async () => {
  const app = await launchPlayer();
  const html = join(scratchFolder(), 'mine.html');
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(50);
  await app.click('Share');
  await app.page.getByRole('button', { name: /^Web page/ }).click();
  await app.answerNextDialog('save', html);
  await app.page.getByRole('dialog').getByRole('textbox', { name: 'Your name' }).fill('Zoë');
  await app.click('Go on');
  await app.page.getByText('Saved mine.html.').waitFor();
  expect(readFileSync(html, 'utf8').includes('<seal')).toBe(false);

  await app.open(html);
  await app.page.getByText('Replay by Zoë').waitFor();
  expect(await app.frame()).toBe(50);
});
