import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { SANDBOX_SWITCHES } from '../../build/runtime/runtime';
import { FRAMES_PER_SECOND } from '../../shared/engine/game';
import { readSummary } from '../../shared/replay/read-summary';
import { SCORE_FILE_LIMIT_BYTES } from '../../shared/scores/score-row';
import { launch } from './harness/launch';
import { xdotool } from './harness/native-dialog';
import { linuxOnly } from './harness/platform';
import { autosaveOf, roundsToContinue } from './harness/rounds-to-continue';
import { scratchFolder } from './harness/scratch-folder';

const summary = (path) => readSummary(fs.readFileSync(path, 'utf8'));
const text = (app) => app.page.locator('body').innerText();

/** Runs `use` on the window in the main process, which outlives a crash of the page. */
async function withWindow(app, use) {
  const window = await app.electron.evaluateHandle(
    ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0],
  );
  return window.evaluate(use);
}

async function playTurns(app, turns) {
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(turns);
}

function replayOfTurns(folder, turns) {
  const path = join(folder, `${turns} turns.rewind`);
  const root = 'format="1" game="pod-chase" mode="classic" rules="1" seed="1"';
  fs.writeFileSync(path, `<replay ${root}><inputs><span>E*${turns}</span></inputs></replay>`);
  return path;
}

test('a round outlives kill -9, a crash of the page and SIGTERM, and so does the window’s place', async ({
  skip,
}) => {
  skip(!linuxOnly('signals, and a real click on the title bar'));
  const first = await launch();

  await first.holdClock();
  await first.startGame('Fishing', 'Classic');
  await first.pointAt({ x: 1, y: 1 }, { width: 2, height: 2 });
  await first.press('Space');
  // The first save is made on the way, so only the timer can save the rest.
  await first.playFor(5 * FRAMES_PER_SECOND);
  const file = () => autosaveOf(first.home, 'fishing/classic');
  await expect.poll(() => summary(file()).frames).toBeGreaterThanOrEqual(5 * FRAMES_PER_SECOND);
  await first.kill();
  const killed = summary(file());

  const second = await launch({ home: first.home });
  await withWindow(second, (self) => self.setBounds({ x: 70, y: 90, width: 800, height: 600 }));
  await second.button('Continue').click();
  await second.playPast(killed.frames);
  const place = () => withWindow(second, (self) => self.getBounds());
  await expect.poll(place).toMatchObject({ width: 800, height: 600 });
  const settings = () => JSON.parse(fs.readFileSync(join(first.home, 'settings.json'), 'utf8'));
  await expect.poll(() => settings().window).toMatchObject({ width: 800, height: 600 });
  const bounds = await place();
  await expect.poll(() => settings().window).toMatchObject(bounds);
  const titleBar = [bounds.x + 400, bounds.y - 10];
  await xdotool('mousemove', ...titleBar, 'click', '--repeat', 2, '--delay', 1, 1);
  await expect.poll(() => withWindow(second, (self) => self.isMaximized())).toBe(true);
  const played = await second.frame();
  const child = second.electron.process();
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
  const parked = summary(file());
  expect(parked).toMatchObject({ id: killed.id, autosave: 'parked', rewinds: 1 });
  expect(parked.frames).toBeGreaterThanOrEqual(played);

  const third = await launch({ home: first.home });
  await expect.poll(() => withWindow(third, (self) => self.isMaximized())).toBe(true);
  await withWindow(third, (self) => self.unmaximize());
  await expect.poll(() => withWindow(third, (self) => self.getBounds())).toEqual(bounds);
  await playTurns(third, 3);
  await expect.poll(() => summary(autosaveOf(third.home, 'pod-chase/classic')).frames).toBe(3);
  await withWindow(third, async ({ webContents: page }) => {
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => page.once('did-finish-load', resolve));
  });
  const frameShown = ({ webContents: page }) =>
    page.executeJavaScript(`document.querySelector('[role=timer]')?.dataset.frame`);
  await expect.poll(() => withWindow(third, frameShown)).toBe('3');
});

test('scores that could not be saved are entered when they can be, below an edit made meanwhile', async () => {
  const app = await launch();
  const scores = join(app.home, 'scores.txt');
  await app.startGame('Pod Chase', 'Classic');
  fs.writeFileSync(scores, '');
  fs.truncateSync(scores, SCORE_FILE_LIMIT_BYTES + 1);
  for (const round of ['first', 'second']) {
    if (round === 'second') await app.button('Play again').click();
    await expect.poll(() => app.frame()).toBe(0);
    await app.takeTurns(50);
    await expect.poll(() => text(app)).toContain('scores.txt could not be read');
  }

  // The edit takes the file's place in one step, so that no retry finds it missing or half written.
  const edit = join(app.home, 'edit.txt');
  const header = 'game\tmode\tscore\tname\tdate\trewinds';
  fs.writeFileSync(edit, `${header}\npod-chase\tclassic\t99999\tTyped\t2026-01-02\t0\n`);
  fs.renameSync(edit, scores);

  await expect.poll(() => text(app)).toMatch(/(2nd|3rd) of 3/);
  const rows = fs.readFileSync(scores, 'utf8').trimEnd().split('\n').slice(1);
  expect(rows.map((row) => row.split('\t')[3])).toEqual(['Typed', 'Player', 'Player']);
});

test('with damaged settings and nowhere to write the app starts; a round that cannot be kept stops the close', async () => {
  const home = scratchFolder();
  // UTF-16 has the built app load its copy of the encoding detector.
  fs.writeFileSync(join(home, 'settings.json'), '\ufeff{"name": "Zo', 'utf16le');
  for (const name of ['replays', 'chromium']) {
    fs.writeFileSync(join(home, name), 'a file in the folder’s place');
  }
  const app = await launch({ home });
  await expect.poll(() => text(app)).toContain('set aside as settings.old.json');
  await playTurns(app, 2);
  await expect.poll(() => text(app)).toContain('could not be saved. A file stands where');

  const question = await app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_window, { message, buttons }) => {
          resolve(message);
          return { response: buttons.indexOf('Go Back') };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(question).toBe('Some of your play or your work is not saved yet.');

  fs.rmSync(join(home, 'replays'));
  await app.press('ArrowRight');
  await expect.poll(() => text(app)).not.toContain('could not be saved');
  await app.quit();
  expect(summary(autosaveOf(home, 'pod-chase/classic'))).toMatchObject({
    frames: 3,
    autosave: 'parked',
  });
});

test('Reset, Open and a change of game keep the round, and watching displaces none', async () => {
  const app = await launch();
  const folder = join(app.home, 'replays');
  const kept = () =>
    fs
      .readdirSync(folder)
      .filter((name) => name.endsWith('.rewind'))
      .map((name) => join(folder, name))
      .map((path) => [
        summary(path).frames,
        Object.values(roundsToContinue(app.home)).includes(path),
      ])
      .sort();

  await playTurns(app, 4);
  await app.button('Reset').click();
  await expect.poll(() => app.frame()).toBe(0);
  await app.takeTurns(3);
  await app.open(replayOfTurns(scratchFolder(), 2));
  await expect.poll(() => app.frame()).toBe(2);
  await app.button('Rewind').click();
  await app.clickMenu('View', 'Arcade');
  await app.startGame('Pod Chase', 'Par');
  await app.takeTurns(2);
  await app.clickMenu('View', 'Arcade');
  await app.startGame('Breakout', 'Classic');
  await expect.poll(kept).toEqual([
    [2, true],
    [3, true],
    [4, false],
  ]);
});

test('a file arrives by argument, second launch, drop and Open Recent', async () => {
  const folder = scratchFolder();
  const [two, three, four, five] = [2, 3, 4, 5].map((turns) => replayOfTurns(folder, turns));
  const app = await launch({ args: [two] });
  await expect.poll(() => app.frame()).toBe(2);

  for (const [argument, frame] of [
    [basename(three), 3],
    [pathToFileURL(four).href, 4],
  ]) {
    const other = spawn(
      inject('runtime').executable,
      [PROJECT_ROOT, ...SANDBOX_SWITCHES, argument],
      {
        cwd: folder,
        env: { ...process.env, REWIND_ARCADE_HOME: app.home },
        stdio: 'ignore',
      },
    );
    expect(await once(other, 'exit')).toEqual([0, null]);
    await expect.poll(() => app.frame()).toBe(frame);
  }

  const devTools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [five], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data });
  }
  await expect.poll(() => app.frame()).toBe(5);

  await app.clickMenu('File', 'Open Recent', basename(two));
  await expect.poll(() => app.frame()).toBe(2);
});

test('Save adds the extension, asks before replacing that file, and remembers the folder', async () => {
  const path = replayOfTurns(scratchFolder(), 2);
  const app = await launch();
  await playTurns(app, 3);
  const dialogs = await app.electron.evaluateHandle(
    ({ dialog }, typed) => {
      const shown = [];
      const answers = ['Cancel', 'Replace'];
      dialog.showSaveDialog = async () => (shown.push('save'), { filePath: typed });
      dialog.showMessageBox = async (_window, { buttons }) => (
        shown.push('replace?'),
        { response: buttons.indexOf(answers.shift()) }
      );
      dialog.showOpenDialog = async (_window, { defaultPath }) => (
        shown.push(defaultPath),
        { filePaths: [] }
      );
      return shown;
    },
    path.replace('.rewind', ''),
  );
  await app.button('Save').click();
  await expect.poll(() => summary(path).frames).toBe(3);
  await app.button('Open').click();
  await expect
    .poll(() => dialogs.jsonValue())
    .toEqual(['save', 'replace?', 'save', 'replace?', dirname(path)]);
});
