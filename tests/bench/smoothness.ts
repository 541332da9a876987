import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FRAMES_PER_SECOND, rulesKey } from '../../shared/engine/game';
import { paceOf } from '../../shared/engine/playback/pace';
import { FIELD } from '../../shared/games/breakout/court';
import { PADDLE_HEIGHT, PADDLE_TOP } from '../../shared/games/breakout/paddle';
import { parseReplay } from '../../shared/replay/parse-replay';
import { simulate } from '../../shared/replay/simulate';
import { report, section } from './report';
import { gapsDuring, show } from './windows';
import { whileSweeping, xdotool } from './x11';

const TARGET_PERCENT = 99.5;

// The shortest in which one late frame alone does not miss the target.
const STRETCH_SECONDS = 4;
const PADDLE_ROW = (PADDLE_TOP + PADDLE_HEIGHT / 2) / FIELD.height;

// Gaps come in whole refreshes, so one that is half a refresh late has missed its own.
const LATE_MILLISECONDS = 1500 / FRAMES_PER_SECOND;

const percentOnTime = (gaps) =>
  (100 * gaps.filter((gap) => gap < LATE_MILLISECONDS).length) / gaps.length;

/** The first frame of the stretch in which the most happens; of equals, the last. */
function busiestFrame(line, length) {
  const eventsSoFar = [0];
  for (let frame = 1, { state } = line.frameAt(0); frame <= line.length; frame++) {
    const step = line.stepInto(frame, state);
    eventsSoFar.push(eventsSoFar.at(-1) + step.events.length);
    state = step.state;
  }
  const counts = eventsSoFar.slice(length).map((count, first) => count - eventsSoFar[first]);
  return Math.max(0, counts.lastIndexOf(Math.max(...counts)));
}

/** Replays a round's busiest stretch, runs it backwards, and then plays it live, with autosave. */
async function playBusiest(app, path, line) {
  const length = Math.min(line.length, STRETCH_SECONDS * paceOf(line.game).framesPerSecond);
  const first = /studio/.test(path) ? line.length - length : busiestFrame(line, length);
  const stretch = () => sleep(1000 * STRETCH_SECONDS);
  const from = async (frame, keys, during = stretch) => {
    await app.page.getByRole('slider', { name: 'Timeline', exact: true }).fill(String(frame));
    await sleep(300);
    const gaps = await gapsDuring(app, () => xdotool(...keys).then(during));
    // A picture that stands still is always on time.
    if ((await app.frame()) === frame) throw new Error(`${path} stood still: ${keys.join(' ')}`);
    return gaps;
  };

  await show(app, path, line.length);
  const replayed = await from(first, ['key', 'p']);
  const backwards = await from(first + length, ['keydown', 'BackSpace']);
  await xdotool('keyup', 'BackSpace');
  const live = await from(first + Math.floor(length / 2), ['key', 'r', 'Left'], () =>
    whileSweeping({ height: 0.25, tap: 'click' }, stretch),
  );
  return { forwards: [...replayed, ...live], backwards };
}

/** The share of frames that make their refresh, in the busiest stretch of each mode's workload. */
export async function frames(windows) {
  section('Frames on time at 1280x800', `${TARGET_PERCENT}%`);
  const folder = join(windows.folder, 'modes');
  const measure = async (app) => {
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      const { line } = simulate(parseReplay(readFileSync(path, 'utf8'), path)).round;
      const gaps = await playBusiest(app, path, line);
      const [forwards, backwards] = [gaps.forwards, gaps.backwards].map(percentOnTime);
      report(
        rulesKey(line.game.id),
        `${forwards.toFixed(2)}% forwards, ${backwards.toFixed(2)}% backwards`,
        Math.min(forwards, backwards) >= TARGET_PERCENT,
      );
    }
  };
  await windows.withApp((window) => window.place().then(() => window.attached(measure)));
}

/** Presses a key and watches the pixels of the paddle, in Breakout before the serve. */
export async function latency(windows) {
  section('Input to picture', 'drawn in the next frame');
  const measure = async (app) => {
    await app.startGame('Breakout', 'Classic');
    const counts = [];
    for (let press = 0; press < 21; press++) {
      await sleep(500);
      const answer = app.page.evaluate(`probes.refreshesToAnswer(${PADDLE_ROW})`);
      await sleep(100 + press);
      await xdotool('key', '--delay', 100, press % 2 ? 'Left' : 'Right');
      counts.push(await answer);
    }
    return counts;
  };
  const counts = await windows.withApp((window) =>
    window.place().then(() => window.attached(measure)),
  );
  const atOnce = counts.filter((count) => count === 1).length;
  report('key to paddle', `${atOnce} of ${counts.length} presses`, atOnce === counts.length);
}
