import { test } from 'vitest';
import { playScripts } from '../../shared/engine/echo/solution';
import { readRound } from '../e2e/window/rounds';
import { launchPlayer } from '../e2e/window/play-page';
import { demoPath } from '../recording/demos';
import { shootField } from './camera';
import { fileOf, gameOf, play } from './props';

const DEMOS = {
  'breakout-arcade': 'breakout',
  'pod-chase-classic': 'pod-chase',
  'boxball-classic': 'boxball',
  'fishing-classic': 'fishing',
  'shapes-fit': 'shapes',
};

/** A competent round, up to some frames after the first frame whose state passes a test. */
async function until(mode, isThere, { after = 0, ...how } = {}) {
  const game = gameOf(mode);
  let at;
  const watch = ({ state }, frame) => {
    if (at === undefined && isThere(game.describe(state), frame)) at = frame;
  };
  const line = await play(game, { frames: 3600, watch, ...how });
  return line.take(at + after);
}

/** An echo stage's solution, up to some frames before the win. */
function beforeWin(mode, stage, frames) {
  const line = playScripts(gameOf(mode), stage);
  return line.take(line.length - frames);
}

const MOMENTS = {
  'breakout-classic': () =>
    until('breakout/classic', ({ bricks }) => bricks.length < 62, { after: 8 }),
  'breakout-echo': () => beforeWin('breakout/echo', 12, 120),
  'boxball-arcade': () =>
    until('boxball/arcade', ({ balls }) => balls[0]?.y > 200, { options: { stage: 15 } }),
  'boxball-echo': () => beforeWin('boxball/echo', 12, 150),
  'fishing-wild': () =>
    until('fishing/wild', ({ fight }, frame) => frame > 900 && fight?.move === 'run', {
      after: 10,
    }),
  'shapes-studio': () => until('shapes/studio', ({ shapes }) => shapes.length === 6, { after: -1 }),
};

test('a picture of each mode', async () => {
  const app = await launchPlayer();
  await app.resize(1280, 800);
  for (const [name, game] of Object.entries(DEMOS)) {
    const { line, bookmarks } = readRound(demoPath(game));
    await app.show(fileOf(line.take(bookmarks[0])));
    await shootField(app, name);
  }
  for (const [name, moment] of Object.entries(MOMENTS)) {
    await app.show(fileOf(await moment()));
    await shootField(app, name);
  }

  await app.show(
    fileOf(await play(gameOf('pod-chase/par'), { options: { puzzle: 13 }, frames: 2 })),
  );
  await app.press('r', 'h');
  await shootField(app, 'pod-chase-par');
});
