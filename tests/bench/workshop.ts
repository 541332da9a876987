import { setTimeout as sleep } from 'node:timers/promises';
import { FRAMES_PER_SECOND } from '../../shared/engine/game';
import { level } from '../../shared/games/breakout/level';
import { customModeOf } from '../../shared/levels/custom-modes';
import { storePack } from './homes';
import { figure, report, section } from './report';
import { median } from './statistics';
import { gapsDuring } from './windows';
import { xdotool } from './x11';

const MOVES = 15;
const TESTS = 4;

// The key of a tool that changes the level all along a drag, where that is not the first.
const TOOL_KEYS = { 'pod-chase': 5 };

const largestOf = (game) =>
  customModeOf(game).levels.builtIn.reduce((a, b) =>
    JSON.stringify(b).length > JSON.stringify(a).length ? b : a,
  );

const LEVELS = {
  breakout: level('Full', 'bG@$ygB?'.repeat(3).concat(' ').repeat(24)),
  'pod-chase': largestOf('pod-chase'),
  boxball: largestOf('boxball'),
  shapes: largestOf('shapes'),
};

// For the next move of the mouse: whether it changed the level's picture at all, whether that was in
// time for the next frame, and how long the page worked until then.
const NEXT_EDIT = `(async () => {
  const canvas = document.querySelector('.editor-field canvas');
  const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  const differ = (one, other) => one.some((value, index) => value !== other[index]);
  const refresh = () => new Promise(requestAnimationFrame);
  const before = pixels();
  window.armed();
  await new Promise((done) => addEventListener('pointermove', done, { once: true, capture: true }));
  const start = performance.now();
  await refresh();
  const inNextFrame = pixels();
  const milliseconds = performance.now() - start;
  for (let more = 0; more < 4; more++) await refresh();
  const after = pixels();
  return { changed: differ(before, after), inTime: !differ(inNextFrame, after), milliseconds };
})()`;

// From the next key press to the end of the first frame that has the game in it.
const NEXT_TEST = `(async () => {
  window.armed();
  const key = await new Promise((done) => addEventListener('keydown', done, { once: true, capture: true }));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector('.stage canvas[width]'));
  return performance.now() - key.timeStamp;
})()`;

/** In each game's editor, on a large level: some tests, and then a drag. */
export async function workshop(windows) {
  section('The Workshop', 'an edit in the next frame; Test in under 100 ms, with no gap of 50 ms');
  for (const [game, large] of Object.entries(LEVELS)) {
    const home = windows.newHome();
    storePack(home, 'large', game, [large]);
    const measure = async ({ page }) => {
      const probe = await proberOf(page);
      await xdotool('key', 'ctrl+6');
      await page.locator('.level-card').dblclick();
      await page.locator('.editor-field canvas[width]').first().waitFor();
      await sleep(1000);
      reportTests(game, await test(page, probe));
      reportEdits(game, await drag(page, probe, TOOL_KEYS[game] ?? 1));
    };
    await windows.withApp((window) => window.place().then(() => window.attached(measure)), home);
  }
}

/** Gives a function that runs a probe, and sends real input once that is waiting for it. */
async function proberOf(page) {
  let input = [];
  await page.exposeFunction('armed', () => void xdotool('sleep', 0.05, ...input));
  return (source, ...keys) => {
    input = keys;
    return page.evaluate(source);
  };
}

async function test(page, probe) {
  const times = [];
  let firstGap;
  while (times.length < TESTS) {
    const gaps = await gapsDuring({ page }, async () => {
      times.push(await probe(NEXT_TEST, 'key', 'F5'));
      await sleep(200);
    });
    firstGap ??= Math.max(...gaps);
    await xdotool('sleep', 0.3, 'key', 'F5');
    await page.locator('.editor-field').waitFor();
    await sleep(500);
  }
  return { times, firstGap };
}

async function drag(page, probe, toolKey) {
  const box = await page.locator('.editor-field .layers').boundingBox();
  const corner = await page.evaluate('({ x: screenX, y: screenY + outerHeight - innerHeight })');
  // It keeps below Boxball's line, above which a drag changes no level.
  const to = (step) => [
    'mousemove',
    Math.round(corner.x + box.x + box.width * (0.15 + (0.7 * step) / MOVES)),
    Math.round(corner.y + box.y + box.height * (0.45 + (0.3 * step) / MOVES)),
  ];
  await xdotool('key', toolKey, ...to(0), 'mousedown', 1, 'sleep', 0.2);
  const moves = [];
  while (moves.length < MOVES) moves.push(await probe(NEXT_EDIT, ...to(moves.length + 1)));
  await xdotool('mouseup', 1);
  return moves.filter(({ changed }) => changed);
}

function reportTests(game, { times: [first, ...later], firstGap }) {
  report(`${game}: first Test`, `a gap of ${figure(firstGap)} ms`, Math.round(firstGap) < 50);
  const times = `${figure(first)} ms the first time, then ${figure(median(later))} ms`;
  report(`${game}: Test`, times, Math.max(first, median(later)) < 100);
}

function reportEdits(game, edits) {
  if (edits.length === 0) throw new Error(`The drag edited nothing in ${game}.`);
  const inTime = edits.filter((edit) => edit.inTime).length;
  const work = median(edits.map(({ milliseconds }) => milliseconds));
  report(
    `${game}: an edit`,
    `${inTime} of ${edits.length} in the next frame, after ${figure(work)} ms of work`,
    inTime === edits.length && work < 1000 / FRAMES_PER_SECOND,
  );
}
