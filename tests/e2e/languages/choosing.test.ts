import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seedOf } from '../../../shared/engine/history/challenge';
import { loadCatalogue } from '../../../shared/locales/catalogues';
import { FRIDAY } from '../../electron/challenge-files';
import { scratchFolder } from '../harness/scratch-folder';
import { FIFTY_MOVES, launchPlayer } from '../window/play-page';
import { readRound } from '../window/rounds';

const TEXTS = { de: (await loadCatalogue('de')).texts, ru: (await loadCatalogue('ru')).texts };
const say = (language, english) => (language === 'en' ? english : TEXTS[language][english]);
// Any two rounds differ in their time and their id, and so in their seal and their file's name.
const OF_ONE_ROUND = /\d{4}-\d\d-\d\d[\w:.-]+|[\da-f-]{36,}/g;
const textOf = (path) => readFileSync(path, 'utf8').replace(OF_ONE_ROUND, '');

async function expectLanguage({ page, electron }, language) {
  const menus = ({ Menu }) =>
    Menu.getApplicationMenu().items.map(({ label }) => label.replace('&', ''));
  await page.getByRole('button', { name: say(language, 'Workshop'), exact: true }).waitFor();
  await expect.poll(() => electron.evaluate(menus)).toContain(say(language, 'File'));
  expect(await page.locator('html').getAttribute('lang')).toBe(language);
}

test('a language is the system’s until a player chooses their own, and changes at once', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"format": 1, "name": "Zoë"}');
  const app = await launchPlayer({ home, args: ['--lang=de'] });
  const { page } = app;
  await expectLanguage(app, 'de');

  await app.press('ControlOrMeta+4');
  await page.getByRole('combobox', { name: 'Sprache' }).selectOption('Русский');
  await expectLanguage(app, 'ru');
  writeFileSync(join(home, 'empty.rewind'), '');
  await app.answerNextDialog('open', join(home, 'empty.rewind'));
  await app.press('ControlOrMeta+o');
  await expect
    .poll(() => page.getByRole('alert').textContent())
    .toMatch(/^empty\.rewind: [\p{Script=Cyrillic}\P{L}]+$/u);

  await page.getByTitle(say('ru', 'Who is playing')).click();
  await app.click(say('ru', 'Add or edit players…'));
  await page.getByRole('textbox', { name: say('ru', 'New player’s name') }).fill('Ada');
  await app.press('Enter');
  await expect.poll(() => page.title()).toContain('Ada');
  await app.press('ControlOrMeta+4');
  await page.locator('select:has([lang])').selectOption('English');
  await expectLanguage(app, 'en');
  await page.getByTitle('Who is playing').click();
  await app.click('Zoë');
  await expectLanguage(app, 'ru');
});

/** Plays the first try at a challenge that is joined by its name, and gives what that stores. */
async function playChallenge(language) {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ format: 1, name: 'Zoë', language }));
  const app = await launchPlayer({ home });
  await app.press('ControlOrMeta+5');
  await app.page.locator('form select').selectOption('pod-chase/classic');
  await app.page.locator('form input').fill(FRIDAY.name);
  await app.press('Enter');
  await app.page.getByRole('heading', { name: FRIDAY.name }).waitFor();
  await app.click(say(language, 'Play first try'));
  await app.canvas.waitFor();
  await app.makeMoves(FIFTY_MOVES);
  await app.page.locator('.ending').waitFor();
  const path = await app.save(undefined, () => app.press('ControlOrMeta+s'));
  await app.quit();
  return { replay: path, scores: join(home, 'scores.txt') };
}

test('a replay, the score file and a challenge’s seed are the same in another language', async () => {
  const [english, russian] = [await playChallenge('en'), await playChallenge('ru')];
  expect(readRound(russian.replay).line.definition.seed).toBe(seedOf(FRIDAY));
  expect(textOf(russian.replay)).toBe(textOf(english.replay));
  expect(textOf(russian.scores)).toContain('pod-chase\tclassic\t155\tZoë');
  expect(textOf(russian.scores)).toBe(textOf(english.scores));
});
