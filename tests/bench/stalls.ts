import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, report, section } from './report';
import { gapsDuring, show } from './windows';
import { xdotool } from './x11';

/** The longest that the window stands still during the heaviest work on files. */
export async function stalls(windows) {
  section('Longest gap between frames', 'under 50 ms');
  const reportLongest = (label, gaps, seconds = gaps.reduce((a, b) => a + b) / 1000) => {
    const longest = Math.max(...gaps);
    report(label, `${figure(longest)} ms in ${figure(seconds)} s`, longest < 50);
  };
  const home = windows.newHome();
  copyFileSync(join(windows.folder, '100000-scores.txt'), join(home, 'scores.txt'));

  const measure = async (app) => {
    await app.startGame('Pod Chase', 'Classic');
    await xdotool('key', '--delay', 40, '--repeat', 49, 'Left');
    await sleep(1000);
    const ranked = () => app.page.getByText('of 100,001').waitFor();
    reportLongest(
      'entering score 100,001',
      await gapsDuring(app, () => xdotool('key', 'Up').then(ranked)),
    );

    // The first picture of a game paints its backdrop, which is no part of opening a long file.
    await xdotool('key', 'ctrl+1');
    await app.startGame('Fishing', 'Classic');
    await sleep(500);
    for (const hours of [1, 10]) {
      const path = join(windows.folder, `${hours}-hours.rewind`);
      const length = /frames="(\d+)"/.exec(readFileSync(path, 'utf8'))[1];
      reportLongest(`opening ${hours} h`, await gapsDuring(app, () => show(app, path, length)));
      // A round's first autosave sends all of it, and the later ones only what is new.
      await xdotool('key', 'r', 'Left');
      await sleep(1500);
      reportLongest(`autosaving ${hours} h in play`, await gapsDuring(app, () => sleep(7000)));
      await xdotool('key', 'p');
      await sleep(3500);
    }
  };
  await windows.withApp((window) => window.place().then(() => window.attached(measure)), home);
}
