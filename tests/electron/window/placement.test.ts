import { expect, test } from 'vitest';
import { fillsScreen, minimumSize, placeWindow } from '../../../electron/window/placement';

const box = (x, y, width, height) => ({ x, y, width, height });
const MAIN = box(0, 30, 1920, 1050);
const LEFT = box(-1280, 0, 1280, 720);

test.each([
  ['the first window is centred', null, box(370, 155, 1180, 800)],
  ['a window comes back where it was', box(50, 60, 900, 700), box(50, 60, 900, 700)],
  ['also on a second screen', box(-1000, 10, 800, 600), box(-1000, 10, 800, 600)],
  ['one that hung over an edge moves in', box(1800, 900, 800, 600), box(1120, 480, 800, 600)],
  ['one across two screens takes the fuller', box(-700, 50, 800, 600), box(-800, 50, 800, 600)],
  ['one whose screen is gone is centred', box(5000, 0, 920, 650), box(500, 230, 920, 650)],
  ['one too large shrinks', box(0, 0, 4000, 3000), MAIN],
  ['one too small grows', box(10, 40, 5, 5), box(10, 40, 800, 480)],
])('%s', (_name, last, expected) => {
  expect(placeWindow(last, MAIN, [MAIN, LEFT])).toEqual(expected);
});

test.each([
  ['1920 by 1080 at 200%, less a task bar', box(0, 0, 960, 492), { width: 800, height: 452 }],
  ['a screen below the minimum size', box(0, 20, 640, 460), { width: 640, height: 420 }],
])('the window fits %s, title bar and all', (_name, screen, minimum) => {
  expect(placeWindow(null, screen, [screen])).toEqual(screen);
  expect([fillsScreen(screen, screen), minimumSize([MAIN, screen])]).toEqual([true, minimum]);
});
