import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesAt } from '../../electron/storage/file-disk';
import { Mounts } from '../../electron/storage/mounts';
import { FIRST_PLAYER } from '../../shared/engine/history/identity';
import { parseReplay } from '../../shared/replay/parse-replay';
import { simulate } from '../../shared/replay/simulate';
import { toReplay } from '../../shared/replay/to-replay';
import { Store } from '../../shared/store/store';
import { competentPlayer } from '../players/competent';
import { figure, report, section } from './report';
import { gapsDuring, show } from './windows';
import { xdotool } from './x11';

const SLOWEST_MILLISECONDS = 180_000;

/** The longest that the window stands still during the heaviest work on files. */
export async function stalls(windows) {
  section('Longest gap between frames', 'under 50 ms');
  const measure = (work, home) =>
    windows.withApp((window) => window.place().then(() => window.attached(work)), home);
  const tenHours = join(windows.folder, '10-hours.rewind');

  const crowded = windows.newHome();
  copyFileSync(join(windows.folder, '100000-scores.txt'), join(crowded, 'scores.txt'));
  await measure(enterAmongMany, crowded);
  await measure((app) => openAndSave(app, tenHours, join(windows.newHome(), 'saved.rewind')));
  await measure(finish, await homeAboutToEnd(windows.newHome(), tenHours));
}

async function enterAmongMany(app) {
  await app.startGame('Pod Chase', 'Classic');
  await xdotool('key', '--delay', 40, '--repeat', 49, 'Left');
  await sleep(1000);
  await reportLongest(app, 'entering score 100,001', async () => {
    await xdotool('key', 'Up');
    await shows(app, 'of 100,001');
  });
}

async function openAndSave(app, path, target) {
  // The first picture of a game paints its backdrop, which is no part of opening a long file.
  await app.startGame('Fishing', 'Classic');
  await sleep(500);
  const [, length] = /frames="(\d+)"/.exec(readFileSync(path, 'utf8'));
  await reportLongest(app, 'opening 10 h', () => show(app, path, length));
  await sleep(500);
  // A round's first autosave sends all of it, and the later ones only what is new.
  await reportLongest(app, 'its first autosave', () => xdotool('key', 'r', 'Left', 'sleep', 2.5));
  await reportLongest(app, 'its later autosaves', () => sleep(7000));
  await xdotool('key', 'p', 'sleep', 4);
  await reportLongest(app, 'Save at 10 h', async () => {
    await xdotool('key', 'ctrl+s', 'search', '--sync', '--onlyvisible', '--name', '^Save');
    await xdotool('sleep', 1, 'key', 'ctrl+a', 'type', target);
    await xdotool('sleep', 1, 'key', 'alt+s');
    await shows(app, 'Saved saved.rewind');
  });
}

async function finish(app) {
  await app.button('Continue').click();
  await app.canvas.waitFor({ timeout: SLOWEST_MILLISECONDS });
  await sleep(500);
  await reportLongest(app, 'entering a score at 10 h', async () => {
    await xdotool('keydown', 'space');
    await shows(app, 'Best moment +');
    await xdotool('keyup', 'space');
  });
  await app.page.locator('.top-ten').waitFor();
}

/** Parks a long round of Fishing in a data folder, with its last fish almost landed. */
async function homeAboutToEnd(home, path) {
  const { round } = simulate(parseReplay(readFileSync(path, 'utf8'), path));
  let { line } = round;
  const decide = (await competentPlayer(line.game))(line.game, line.definition.seed);
  while (!line.status.over) line = line.play([decide(line.end.state, line.length)]);
  const parked = { ...round, line: line.take(line.length - 10), ranked: true, owner: FIRST_PLAYER };
  await new Store(filesAt(new Mounts(home))).autosaves.save('long.rewind', {
    ...toReplay(parked),
    autosave: 'parked',
  });
  return home;
}

async function reportLongest(app, label, work) {
  const gaps = await gapsDuring(app, work);
  const [longest, seconds] = [Math.max(...gaps), gaps.reduce((a, b) => a + b) / 1000];
  // Gaps come in whole refreshes, and three of them may read as 49.9.
  report(label, `${figure(longest)} ms in ${figure(seconds)} s`, Math.round(longest) < 50);
}

// Playwright's own search of the page takes long enough to cost a frame.
async function shows({ page }, text) {
  const isShown = () =>
    page.evaluate((text) => document.body.textContent.replace(/ +/g, ' ').includes(text), text);
  for (const end = Date.now() + SLOWEST_MILLISECONDS; !(await isShown()); await sleep(100)) {
    if (Date.now() > end) throw new Error(`The window never showed "${text}".`);
  }
}
