import { setTimeout as sleep } from 'node:timers/promises';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';
import { SIZE, whileSweeping, xdotool } from './x11';

// The storage threads and the audio device are let go of within this time.
const SETTLE_MILLISECONDS = 12_000;

/** Starts a round by a click on a card's picture. The games have places 1 to 5. */
async function startFromCard(place) {
  const x = (SIZE.width * ((place % 3) + 0.5)) / 3;
  const y = SIZE.height * (place < 3 ? 0.25 : 0.7);
  await xdotool(
    'key',
    'ctrl+1',
    'sleep',
    0.4,
    'mousemove',
    Math.round(x),
    y,
    'click',
    1,
    'sleep',
    0.3,
  );
  const { stdout: title } = await xdotool('getactivewindow', 'getwindowname');
  if (title.split('–').length < 3) throw new Error(`The card in place ${place} started no game.`);
}

/** From the start of the process to the page's first picture, which has every game's buttons in it. */
export async function launch(windows) {
  section('Launch to a usable Arcade screen', '1.4 times an empty Electron window');
  const timeToPaint = async (window) => {
    // Attaching sooner would slow what is being timed.
    await sleep(1800);
    const paintedAt = await window.attached(({ page }) => page.evaluate('probes.paintedAt()'));
    return paintedAt - window.startedAt;
  };
  const homes = [windows.newHome(), windows.newHome()];
  const [empty, ours] = await mediansInTurn(15, [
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
    await startFromCard(1);
    const inPlay = () => sleep(6000).then(() => window.memory());
    against('playing Breakout', await whileSweeping({ height: 0.75, tap: 'Space' }, inPlay));

    async function afterRounds(rounds) {
      for (let round = 0; round < rounds; round++) {
        await startFromCard(1 + (round % 5));
        await xdotool('key', 'space', 'Left', 'sleep', 0.3, 'key', 'p');
      }
      const withGarbage = window.memory();
      // An idle page collects its garbage too, but at a moment of its own choosing.
      await window.attached(({ page }) => page.requestGC());
      return { withGarbage, collected: await settled(window) };
    }
    const [warm, later] = [await afterRounds(25), await afterRounds(100)];
    against('125 quick changes of game', later.withGarbage);
    against('once garbage is collected', later.collected);
    const growth = later.collected / warm.collected;
    report('against the first 25', `${figure(growth)} times`, growth <= 1.05);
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
    await measure('Arcade screen');
    await startFromCard(4);
    await xdotool('sleep', 1, 'key', 'p');
    await measure('paused');
    await xdotool('key', 'p', 'sleep', 3, 'getactivewindow', 'windowminimize');
    await measure('minimised in play');
  });
}
