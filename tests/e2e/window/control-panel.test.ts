import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checksumOf } from '../../../shared/engine/history/checksum';
import { cliJson } from '../harness/cli';
import { answerNativeDialog, xdotool } from '../harness/native-dialog';
import { linuxOnly, MODIFIER_LABEL } from '../harness/platform';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { firstMark, readRound, writeRound } from './rounds';

test('the control panel works from its buttons, its keys and the menu', async () => {
  const app = await launchPlayer();
  await app.startGame('Breakout', 'Classic');
  expect(await app.page.title()).toBe('Rewind Arcade – Breakout – Player');
  await app.holdClock();
  expect([await app.frame(), await app.clock(), await app.transport()]).toEqual([
    0,
    '0:00.00',
    'Live Pure',
  ]);

  await app.press('Space');
  await app.playFor(40);
  await app.click('Pause');
  const paused = await app.frame();
  await app.click('Undo');
  await app.press('ControlOrMeta+z');
  await app.clickMenu('Round', 'Undo');
  await expect.poll(() => app.frame()).toBe(paused - 3);
  await app.press('ControlOrMeta+Shift+z');
  expect(await app.frame()).toBe(paused - 2);

  await app.button('Undo').hover();
  await app.page.mouse.down();
  await expect.poll(() => app.frame()).toBe(0);
  await app.page.mouse.up();
  await app.seek(30);
  expect([await app.clock(), await app.transport()]).toEqual(['0:00.50', 'Paused Pure']);

  await app.click('Rewind');
  await app.page.getByText('Replay by Player').waitFor();
  await app.playUntil(() => app.button('Play').isVisible());
  expect([await app.frame(), await app.transport()]).toEqual([paused, 'Replay Pure']);

  await app.seek(10);
  await app.button('Record').click();
  await app.page.locator('.countdown').waitFor();
  await app.playPast(10);
  await app.press('p');
  expect(await app.transport()).toBe('Paused Rewound');

  await app.click('Reset');
  expect([await app.length(), await app.clock(), await app.transport()]).toEqual([
    0,
    '0:00.00',
    'Live Pure',
  ]);
  // Space serves, and does not press the button that was clicked last.
  await app.press('Space');
  await app.playPast(5);

  await app.press('?');
  const sheet = app.page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  expect(await sheet.textContent()).toContain(`Undo${MODIFIER_LABEL}+Z`);
  expect(await app.transport()).toBe('Paused Pure');
});

test('Undo brings back a brick and a life, and losing the focus pauses', async () => {
  const app = await launchPlayer();
  const round = writeRound('breakout/classic');
  await app.show(round);
  expect(await app.button('Record').isDisabled()).toBe(true);

  await app.seek(firstMark(round.line, 'setback'));
  expect(await app.readout('Lives')).toBe('2');
  await app.click('Undo');
  expect(await app.readout('Lives')).toBe('3');

  let hit = 1;
  while (round.line.take(hit).status.score === 0) hit++;
  await app.seek(hit - 1);
  const whole = await app.picture();
  await app.press('.');
  expect(await app.readout('Score')).not.toBe('0');
  await app.click('Undo');
  expect([await app.readout('Score'), await app.picture()]).toEqual(['0', whole]);

  // Playwright makes a page believe that it always has the focus.
  const devTools = await app.page.context().newCDPSession(app.page);
  await devTools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await app.press('ControlOrMeta+n', 'Space');
  await app.passes(5);
  await app.electron.evaluate(({ BrowserWindow }) => void new BrowserWindow().focus());
  await expect.poll(app.transport).toBe('Paused Pure');
});

test('a round saved through the native dialog opens after a restart, frame for frame', async ({
  skip,
}) => {
  skip(!linuxOnly('the native Save and Open dialogs'));
  const path = join(scratchFolder(), 'my round.rewind');
  const first = await launchPlayer();
  await first.holdClock();
  await first.startGame('Breakout', 'Classic');
  await first.pointAt({ x: 300, y: 480 }, { width: 816, height: 510 }, { steps: 8 });
  await first.page.mouse.down();
  await first.page.mouse.up();
  await first.playFor(70);
  await answerNativeDialog('save', path, () => xdotool('key', 'ctrl+s'));
  await first.page.getByText('Saved my round.rewind.').waitFor();
  const last = { frame: await first.frame(), picture: await first.picture() };
  await first.seek(33);
  const earlier = await first.picture();
  await first.quit();

  const written = [...readFileSync(path, 'utf8').matchAll(/checksum="(\w+)"/g)].at(-1)[1];
  expect(cliJson(['verify', path, '--json'])).toMatchObject({
    frames: last.frame,
    checksum: written,
  });
  const { line } = readRound(path);
  expect(checksumOf(line.game, line.end.state)).toBe(written);

  const second = await launchPlayer({ home: first.home });
  await answerNativeDialog('open', path, () => xdotool('key', 'ctrl+o'));
  await expect.poll(() => second.frame()).toBe(last.frame);
  expect([await second.transport(), await second.picture()]).toEqual(['Replay Pure', last.picture]);
  await second.makeMoves(Array(last.frame - 33).fill('ControlOrMeta+z'));
  expect(await second.picture()).toBe(earlier);
});

test('a bad file, or a cancelled dialog, leaves the round untouched', async () => {
  const app = await launchPlayer();
  const round = writeRound('breakout/classic', { frames: 200 });
  await app.show(round);
  await app.seek(77);
  const xml = readFileSync(round.path, 'utf8');
  const bad = [
    ['a shopping list', /not XML|not a replay/],
    [xml.slice(0, xml.length / 2), /cut short/],
    [xml.replace(/(<span[^>]*>)/, '$1jump '), /line \d+: "jump" is not a Breakout action/],
  ];
  for (const [text, cause] of bad) {
    writeFileSync(round.path, text);
    await app.open(round.path);
    await app.page.getByRole('alert').filter({ hasText: cause }).waitFor();
    await app.click('Dismiss');
  }
  await app.open(null);
  await app.answerNextDialog('save', null);
  await app.click('Save');
  expect([await app.frame(), await app.length()]).toEqual([77, 200]);

  writeFileSync(round.path, xml.replace(/checksum="\w+"/, 'checksum="00000000"'));
  await app.open(round.path);
  await app.page.getByRole('alert').filter({ hasText: 'frame 0 to 200' }).waitFor();
  expect(await app.frame()).toBe(77);
  await app.click('Open anyway');
  expect([await app.frame(), await app.transport()]).toEqual([200, 'Replay Practice']);
});
