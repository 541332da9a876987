import { setTimeout as sleep } from 'node:timers/promises';
import { figure, report, section } from './report';
import { whileSweeping, xdotool } from './x11';

const MEMORY_TARGET = 1.35;

// The storage threads and the audio device are let go of within this time.
const SETTLE_MILLISECONDS = 12_000;

const CARD_CENTRES = `[...document.querySelectorAll('.card:has(.demo) .picture')].map((picture) => {
  const { x, y, width, height } = picture.getBoundingClientRect();
  const top = screenY + outerHeight - innerHeight;
  return [screenX + x + width / 2, top + y + height / 2].map(Math.round);
})`;

/** Where the games' pictures are on the screen. Asking costs memory, so another window is asked. */
function findCards(windows) {
  return windows.withApp((window) =>
    window.place().then(() => window.attached(({ page }) => page.evaluate(CARD_CENTRES))),
  );
}

/** Goes to the Arcade screen, and starts a round by a click on a card's picture. */
async function startFromCard([x, y]) {
  await xdotool('key', 'ctrl+1');
  await untilTitle((title) => !isOfAGame(title));
  await xdotool('sleep', 0.35, 'mousemove', x, y, 'click', 1);
  await untilTitle(isOfAGame);
  await sleep(250);
}

const isOfAGame = (title) => title.split('–').length > 2;

async function untilTitle(isAwaited) {
  for (let tries = 0; tries < 100; tries++, await sleep(50)) {
    if (isAwaited((await xdotool('getactivewindow', 'getwindowname')).stdout)) return;
  }
  throw new Error('The window did not change its screen.');
}

/** Memory on the Arcade screen, in play, and after many rounds. No collection is forced. */
export async function memory(windows) {
  section('Memory, PSS of all processes', `${MEMORY_TARGET} times an empty window`);
  const cards = await findCards(windows);
  const settled = (window) => sleep(SETTLE_MILLISECONDS).then(() => window.memory());
  const empty = await windows.withEmpty((window) => window.place().then(() => settled(window)));
  const against = (label, mebibytes) =>
    report(
      label,
      `${figure(mebibytes / empty)} times (${figure(mebibytes)} MiB)`,
      mebibytes <= MEMORY_TARGET * empty,
    );
  report('empty window', `${figure(empty)} MiB`);

  await windows.withApp(async (window) => {
    await window.place();
    against('Arcade screen', await settled(window));
    await startFromCard(cards[0]);
    const inPlay = () => sleep(6000).then(() => window.memory());
    against('playing Breakout', await whileSweeping({ height: 0.75, tap: 'Space' }, inPlay));

    for (let round = 1; round <= 125; round++) {
      await startFromCard(cards[round % cards.length]);
      await xdotool('key', 'space', 'Left', 'sleep', 0.3, 'key', 'p');
      if (round === 25 || round === 125) against(`after ${round} changes of game`, window.memory());
    }
    against('left alone for 12 s', await settled(window));
  });
}

/** CPU when nothing moves. All of it falls within the time that the app glances for a gamepad. */
export async function rest(windows) {
  section('CPU at rest', 'under 1% of a core');
  const cards = await findCards(windows);
  await windows.withApp(async (window) => {
    const measure = async (label) => {
      await sleep(SETTLE_MILLISECONDS);
      const percent = await window.cpuPercent(10);
      report(label, `${percent.toFixed(1)}%`, percent < 1);
    };
    await window.place();
    await measure('Arcade screen');
    await startFromCard(cards[3]);
    await xdotool('sleep', 1, 'key', 'p');
    await measure('paused');
    await xdotool('key', 'p', 'sleep', 3, 'getactivewindow', 'windowminimize');
    await measure('minimised in play');
  });
}
