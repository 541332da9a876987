import { setTimeout as sleep } from 'node:timers/promises';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';
import { xdotool } from './x11';

// The storage threads and the audio device are let go of within this time.
const SETTLE_MILLISECONDS = 12_000;

const MODES = [
  ['Breakout', 'Arcade'],
  ['Pod Chase', 'Classic'],
  ['Boxball', 'Classic'],
  ['Fishing', 'Wild'],
  ['Shapes', 'Fit'],
];

/** From the start of the process to the first picture with the games' buttons in it. */
export async function launch(windows) {
  section('Launch to a usable Arcade screen', '1.4 times an empty Electron window');
  const timeToPaint = async (window) => {
    // Attaching sooner would slow what is being timed.
    await sleep(2500);
    const paintedAt = await window.attached(({ page }) => page.evaluate('probes.paintedAt()'));
    return paintedAt - window.startedAt;
  };
  const homes = [windows.newHome(), windows.newHome()];
  const [empty, ours] = await mediansInTurn(9, [
    () => windows.withEmpty(timeToPaint, homes[0]),
    () => windows.withApp(timeToPaint, homes[1]),
  ]);
  report(
    'against empty',
    `${figure(ours / empty)} times (${figure(ours)} ms, ${figure(empty)} ms)`,
    ours <= 1.4 * empty,
  );
}

/** Memory on the Arcade screen, in play, and after many rounds. */
export async function memory(windows) {
  section('Memory, PSS of all processes', '1.3 times an empty window, flat over 100 rounds');
  const settled = (window) => sleep(SETTLE_MILLISECONDS).then(() => window.memory());
  const empty = await windows.withEmpty((window) => window.place().then(() => settled(window)));
  const against = (label, mebibytes) =>
    report(
      label,
      `${figure(mebibytes / empty)} times (${figure(mebibytes)} MiB)`,
      mebibytes <= 1.3 * empty,
    );
  report('empty window', `${figure(empty)} MiB`);

  await windows.withApp(async (window) => {
    await window.place();
    against('Arcade screen', await settled(window));
    const after = [];
    for (const rounds of [1, 49, 100]) {
      await window.attached(async (app) => {
        for (let round = 0; round < rounds; round++) {
          await xdotool('key', 'ctrl+1');
          await app.startGame(...MODES[round % MODES.length]);
          await xdotool('key', 'space', 'Left', 'sleep', rounds === 1 ? 5 : 0.3, 'key', 'p');
        }
      });
      after.push(await settled(window));
    }
    against('a round of Breakout', after[0]);
    against('after 50 rounds', after[1]);
    report(
      '100 more rounds',
      `${figure(after[2] / after[1])} times that`,
      after[2] <= 1.05 * after[1],
    );
  });
}

/** CPU when nothing moves. */
export async function rest(windows) {
  section('CPU at rest', 'under 1% of a core');
  await windows.withApp(async (window) => {
    const measure = async (label) => {
      await sleep(SETTLE_MILLISECONDS);
      const percent = await window.cpuPercent(10);
      report(label, `${percent.toFixed(1)}%`, percent < 1);
    };
    await window.place();
    await xdotool('mousemove', 1500, 1000);
    await measure('Arcade screen');
    await window.attached((app) => app.startGame('Fishing', 'Wild'));
    await xdotool('sleep', 1, 'key', 'p');
    await measure('paused');
    await xdotool('key', 'p', 'sleep', 3, 'getactivewindow', 'windowminimize');
    await measure('minimised in play');
  });
}
