import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { readReplayFile } from '../../../electron/cli/play-file';
import { seedOf } from '../../../shared/engine/history/challenge';
import { writeReplay } from '../../../shared/replay/write-replay';
import { openTab, PHONE, sharedChromium, visit } from '../harness/browser';
import { cliJson, runCli } from '../harness/cli';
import { withProgram } from '../harness/platform';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from '../window/play-page';
import { readRound, writeRound } from '../window/rounds';

const NASTY = '</script><!--<b>$&';
const golden = (name) => join(PROJECT_ROOT, 'tests/fixtures/golden', name);
const chromium = sharedChromium();
const inChromium = test.runIf(withProgram('chromium', 'the web pages'));

function pageFrom(...args) {
  const html = join(scratchFolder(), 'page.html');
  expect(runCli(['page', ...args, '--output', html])).toMatchObject({ status: 0, stderr: '' });
  return html;
}

test('the arcade is under 4 MB, and a page with any one language under 1.5 MB', () => {
  const arcade = statSync(pageFrom()).size;
  const { languages } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'out/pages/program.json')));
  const sizes = Object.values(languages).map(({ length }) => length);
  const english = statSync(pageFrom('--challenge', 'boxball/classic/a')).size;
  expect(arcade).toBeLessThan(4_000_000);
  expect(english + Math.max(...sizes)).toBeLessThan(1_500_000);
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

inChromium('a friend plays a challenge on a phone, and what they send back is ranked', async () => {
  const seed = seedOf({ game: 'pod-chase', mode: 'classic', name: 'club' });
  const { path, line } = writeRound('pod-chase/classic', { seed, name: NASTY });
  const challenge = { name: 'club', attempt: 1, unseen: true };
  writeFileSync(path, writeReplay({ ...readReplayFile(path), challenge, title: NASTY }));
  const html = pageFrom(path);

  const tab = await visit(chromium, html, PHONE);
  const { page } = tab;
  await page.getByRole('heading', { name: `${NASTY} scored ${line.status.score}` }).waitFor();
  await tab.expectAccessible();
  const loudest = await tab.listen();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await tab.button('Play it first').tap();
  await page.getByText(/^Swipe to move/).waitFor();
  await tab.button('N').tap();
  await tab.drag({ x: 100, y: 200 }, { x: 105, y: 240 }, { x: 110, y: 300 });
  await expect.poll(() => tab.frame()).toBe(2);
  await tab.makeMoves(Array(48).fill('ArrowRight'));
  await page.getByText(/of 2\./).waitFor();
  await expect.poll(loudest).toBeGreaterThan(0.01);
  await tab.expectAccessible();

  // A thumb that goes on tapping, on the game and then where Play again has appeared.
  const again = await page.getByRole('button', { name: /^Play again/ }).boundingBox();
  const pad = await page.locator('.pad').boundingBox();
  expect(again.y + again.height).toBeLessThan(pad.y);
  await Promise.all([tab.drag({ x: 1, y: 200 }), tab.drag({ x: again.x + 20, y: again.y + 20 })]);
  await tab.button('More').tap();
  expect(await tab.frame()).toBe(50);

  await page.reload();
  await tab.button('Watch it').tap();
  await tab.canvas.waitFor();
  await page.keyboard.press('End');
  await page.getByRole('button', { name: /^Your turn/ }).tap();
  await page.getByText(/club.*try 2/).waitFor();
  await tab.button('Back').tap();
  await tab.button('Send back').tap();
  const sent = await tab.download(() => page.getByRole('button', { name: /^Web page/ }).tap());

  const table = cliJson(['standings', sent, html, '--first-try', '--json']);
  expect(table.map(({ player, board }) => [player, board]).sort()).toEqual([
    [NASTY, 'pure'],
    ['Ada', 'pure'],
  ]);
  const { line: played } = readRound(sent);
  expect([1, 2].map((frame) => played.controlsAt(frame).once)).toEqual(['N', 'S']);
  await (await openTab(page.context(), sent)).page.getByText(/^Ada scored/).waitFor();
});

inChromium('a page offers a pack, a challenge, or a puzzle without its solution', async () => {
  const context = await chromium.newContext();
  const pack = await openTab(context, pageFrom(golden('pod-chase-pack-1.rewindpack')));
  await pack.button('Open the levels').click();
  await pack.page.locator('.level-card').first().waitFor();

  const invited = await openTab(context, pageFrom('--challenge', 'Boxball/classic/Friday / Club'));
  await invited.button('About this page').click();
  expect(await invited.page.getByRole('dialog').textContent()).toMatch(
    /SIL Open Font License[^]*## react-dom/,
  );
  await invited.button('Close').click();
  await invited.button('Play').click();
  await invited.page.getByText(/friday \/ club.*first try/).waitFor();

  const solution = join(scratchFolder(), 'solution.rewind');
  writeFileSync(
    solution,
    writeReplay({ ...readReplayFile(golden('pod-chase-echo-custom-1.rewind')), player: '' }),
  );
  const puzzle = await openTab(context, pageFrom(solution));
  await puzzle.page.getByRole('heading', { name: 'Can you solve this?' }).waitFor();
  await puzzle.button('Play it first').click();
  await expect.poll(() => puzzle.page.getByRole('timer').getAttribute('data-length')).toBe('0');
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

inChromium('the arcade follows the browser’s language, and a page only if it has it', async () => {
  const context = await chromium.newContext({ locale: 'de-AT' });
  const languageOf = async (path) => {
    const { page } = await openTab(context, path);
    await page.locator('.app').waitFor();
    return page.evaluate(() => document.documentElement.lang);
  };
  expect(await languageOf(pageFrom())).toBe('de');
  expect(await languageOf(pageFrom('--challenge', 'boxball/classic/a'))).toBe('en');
});
