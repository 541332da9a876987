import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, test } from 'vitest';
import { writeTry } from '../../electron/challenge-files';
import { scratchFolder } from '../harness/scratch-folder';
import { MODIFIER_LABEL } from '../harness/platform';
import { FIFTY_MOVES, launchPlayer } from './play-page';

test('every screen, sheet and message passes axe-core', async () => {
  const app = await launchPlayer();
  await app.resize(800, 600);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });

  async function check(screen, landmark) {
    await app.page.getByText(landmark).first().waitFor();
    expect.soft(await app.accessibilityFaults(), screen).toEqual([]);
  }

  await check('Arcade', 'Take it back.');
  await app.click('High scores');
  await check('no scores', 'No scores yet');
  await app.click('Replays');
  await check('no replays', 'No replays yet');
  await app.click('Settings');
  await app.click(`${MODIFIER_LABEL}+O`);
  await app.press('p');
  await check('Settings', 'is already the key');
  await app.press('Escape', '?');
  await check('shortcuts', 'Run Time Backwards');
  await app.press('Escape', 'ControlOrMeta+1');

  for (const [game, mode] of [
    ['Breakout', 'Tour'],
    ['Boxball', 'Classic'],
    ['Fishing', 'Wild'],
    ['Shapes', 'Studio'],
    ['Pod Chase', 'Par'],
  ]) {
    await app.startGame(game, mode);
    await app.press('Space', 'ArrowUp');
    await app.press('p');
    await check(game, 'Paused');
    await app.press('ControlOrMeta+1');
  }
  await check('Continue', 'Continue');
  await app.click('0 of 13 found');
  await check('logbook', 'Fishing Wild: logbook');
  await app.press('Escape');
  await app.click('Back to Pod Chase');
  await app.press('o');
  await check('stages', 'Map of Pod Chase Par');
  await app.press('Escape', 'ControlOrMeta+1');

  await app.startGame('Pod Chase', 'Classic');
  for (const [key, title] of [
    ['o', 'Use the usual options'],
    ['F1', 'How to play Pod Chase Classic'],
    ['ControlOrMeta+e', 'Export a video'],
    ['ControlOrMeta+Shift+S', 'Share this round'],
  ]) {
    await app.press(key);
    await check(title, title);
    await app.press('Escape');
  }
  await app.press('ArrowUp', 'ControlOrMeta+z');
  await app.makeMoves(FIFTY_MOVES);
  await check('end of round', '1st of 1');

  const junk = join(scratchFolder(), 'junk.rewind');
  writeFileSync(junk, 'junk');
  await app.press('ControlOrMeta+l', 'Home');
  await app.click('More');
  await check('a replay in Flow, with the menu', 'Share…');
  await app.open(junk);
  await check('an error', 'junk.rewind');
  await app.click('Dismiss');
  await app.press('ControlOrMeta+2');
  await check('High scores', 'Verified');
  await app.press('ControlOrMeta+3');
  await check('Replays', 'Pod Chase Classic');

  await app.press('ControlOrMeta+5');
  await check('Challenges', 'No scores yet');
  await app.open(writeTry(join(scratchFolder(), 'bo.rewind'), { player: 'Bo' }));
  await check('the offer of a first try', 'Play it first?');
  await app.click('Show it now');
  await app.click('Race this');
  await app.page.getByText('vs Bo').waitFor();
  await app.makeMoves(FIFTY_MOVES);
  await check('the end of a race', 'You win');
  await app.click('Scores');
  await check('a challenge’s table', 'first try');
});
