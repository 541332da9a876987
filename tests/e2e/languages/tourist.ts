import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { loadCatalogue } from '../../../shared/locales/catalogues';
import { MADE_UP_LANGUAGE } from '../../../shared/text/languages';
import { ENGLISH, setCatalogue, t } from '../../../shared/text/translate';
import { launchPlayer } from '../window/play-page';
import { inspect, watchCanvases } from './inspect';

const { TOUR_LANGUAGE: language = MADE_UP_LANGUAGE, TOUR_PICTURES: folder } = process.env;

// The platform words dates and spans of time, so they have no marks.
const DATE_WORDS = Array.from({ length: 12 * 7 }, (_, index) =>
  ['long', 'short'].map((style) =>
    new Date(2026, index / 7, 1 + (index % 7)).toLocaleString('en', {
      month: style,
      weekday: style,
    }),
  ),
).join(' ');
const wordsOf = (text) => text.match(/\p{L}{2,}/gu) ?? [];

/** Launches the app at 800x600 in the tour's language, which `t` then speaks in the test too. */
export async function launchTourist(home, ownNames) {
  setCatalogue(await loadCatalogue(language));
  onTestFinished(() => setCatalogue(ENGLISH));
  const settings = { format: 1, name: ownNames[0], language };
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  const app = await launchPlayer({ home });
  const { page } = app;
  await app.resize(800, 600);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(watchCanvases);
  const allowed = new Set(wordsOf(`${ownNames} ${DATE_WORDS} AM PM Esc Rewind Arcade`));
  let stops = 0;

  /** Checks what is shown, once the `landmark` selector finds something. */
  async function look(stop, landmark = 'main') {
    await page.locator(landmark).first().waitFor();
    await app.drawn();
    const { unmarked, cut } = await page.evaluate(inspect, ownNames);
    expect.soft(cut, `cut off in ${stop}`).toEqual([]);
    if (language === MADE_UP_LANGUAGE) {
      const missed = unmarked.filter((text) => wordsOf(text).some((word) => !allowed.has(word)));
      expect.soft(missed, `not translated in ${stop}`).toEqual([]);
    }
    const name = `${String(++stops).padStart(2, '0')} ${stop}.png`;
    if (folder) await page.screenshot({ path: join(folder, name) });
  }

  return Object.assign(app, {
    look,
    /** Clicks the button that has this label in English. */
    choose: (english, values = undefined) => app.button(t(english, values)).first().click(),
    async open(path) {
      await app.answerNextDialog('open', path);
      await app.press('ControlOrMeta+o');
    },
    /** Checks the sheet that is opening, and closes it. */
    async lookAtSheet(stop, landmark = '.sheet-body > *') {
      await look(stop, `dialog[open] ${landmark}`);
      await app.press('Escape');
    },
  });
}
