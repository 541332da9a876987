import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { GAME_ENTRIES } from '../../../renderer/games/catalogue';
import { seedOf } from '../../../shared/engine/history/challenge';
import { t } from '../../../shared/text/translate';
import { FRIDAY, writeTry } from '../../electron/challenge-files';
import { scratchFolder } from '../harness/scratch-folder';
import { FIFTY_MOVES } from '../window/play-page';
import { drop } from '../window/tables';
import { launchTourist } from './tourist';

const OWN_NAMES = ['Zoë', 'Bo', 'Maximiliane', 'mars', 'venus', 'Orion', 'junk.rewind'];
const EDITORS = ['Breakout', 'Pod Chase', 'Echo', 'Boxball', 'Shapes'];

// One more wait, and the first self walks into the second.
const BEFORE_A_PARADOX = `<replay format="2" game="pod-chase" mode="echo-custom" rules="1" seed="0">
  <level name="Orion" turns="5" solid="true" par="2"><row>*A.S.a</row></level>
  <inputs><span>wait E E loop E</span></inputs>
</replay>`;

function fileOf(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

async function tourEcho(app) {
  await app.page.locator('.echo-tile button').first().click();
  await app.look('Echo', '.stage canvas');
  await app.press('ArrowLeft', 'ArrowLeft', 'Enter', 'ArrowRight', 'h');
  await app.look('a hint');
  await app.press('o');
  await app.lookAtSheet('the map', 'canvas');
  await app.open(fileOf('orion.rewind', BEFORE_A_PARADOX));
  await app.choose('Record');
  await app.press('Space');
  await app.look('a paradox', `b:text-is("${t('Paradox!')}")`);
  await app.press('ControlOrMeta+1');
}

async function tourGames(app) {
  for (const { title, modes } of GAME_ENTRIES) {
    for (const view of modes) {
      const name = `${title} ${view.modeTitle}`;
      await app.startGame(t(title), t(view.modeTitle));
      await app.press('Space', 'ArrowUp');
      await app.look(name);
      await app.press('p');
      if (view === modes.at(-1)) await app.look(`${name}, paused`);
      await app.press('ControlOrMeta+1');
    }
  }
}

async function tourRound(app) {
  await app.startGame(t('Pod Chase'), t('Classic'));
  for (const [key, sheet] of [
    ['F1', 'How to play'],
    ['o', 'Options'],
    ['?', 'the shortcuts'],
  ]) {
    await app.press(key);
    await app.lookAtSheet(sheet);
  }
  await app.makeMoves(FIFTY_MOVES);
  await app.look('an ending', '.top-ten');
  await app.press('ControlOrMeta+Shift+S');
  await app.lookAtSheet('Share');
  await app.press('ControlOrMeta+e');
  await app.lookAtSheet('Export');
  await app.press('Home', 'p');
  await app.choose('More');
  await app.look('a replay and its menu');
  await app.press('Escape', 'ControlOrMeta+1');
}

async function tourLists(app) {
  await app.look('the first screen, later', '.card');
  await app.press('ControlOrMeta+2');
  await app.page.getByRole('radio', { name: t('Pod Chase') }).check();
  await app.look('High scores', 'tbody tr');
  await app.press('ControlOrMeta+3');
  await app.open(fileOf('junk.rewind', 'junk'));
  await app.look('Replays and an error', '[role=alert]');
  await app.choose('Dismiss');
}

async function tourChallenges(app) {
  await app.press('ControlOrMeta+5');
  await app.look('Challenges', '.challenge-card');
  const tries = ['mars', 'venus'].flatMap((name) =>
    Object.entries({ Bo: 'W*50', Maximiliane: 'N*50' }).map(([player, moves]) => {
      const seed = seedOf({ ...FRIDAY, name });
      return writeTry(join(scratchFolder(), 'try.rewind'), { player, moves, name, seed });
    }),
  );
  await drop(app, tries);
  await app.look('a table', 'tbody tr');
  await app.choose('Make a league');
  await app.page.getByLabel(t('Name of the league')).fill('Orion');
  await app.press('Enter');
  await app.look('a league', `table[aria-label="${t('League')}"]`);
}

async function tourSettings(app) {
  await app.press('ControlOrMeta+4');
  await app.look('Settings', 'select');
  await app.page.locator('.general button').last().scrollIntoViewIfNeeded();
  await app.look('the end of Settings');
  for (const [item, sheet] of [
    ['Add or edit players…', 'Players'],
    ['Statistics', 'Statistics'],
  ]) {
    await app.page.getByTitle(t('Who is playing')).click();
    await app.choose(item);
    await app.lookAtSheet(sheet);
  }
}

async function tourWorkshop(app) {
  await app.press('ControlOrMeta+6');
  await app.look('the Workshop', '.start-page');
  for (const game of EDITORS) {
    if (game !== EDITORS[0]) await app.choose('New');
    await app.choose('New {game} pack', { game: t(game) });
    await app.look(`the editor of ${game}`, '[role=application]');
    await app.press('Escape');
  }
  await app.look('a pack', '.level-bar');
}

test('at 800x600, no screen has a text that is cut off or that cannot be translated', async () => {
  const app = await launchTourist(scratchFolder(), OWN_NAMES);
  await app.look('the first screen', '.card');
  await tourEcho(app);
  await tourRound(app);
  await tourGames(app);
  await tourLists(app);
  await tourChallenges(app);
  await tourSettings(app);
  await tourWorkshop(app);
});
