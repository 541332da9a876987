import { expect, test } from 'vitest';
import { EASY } from '../../../../shared/games/boxball/difficulty';
import { pointsFor } from '../../../../shared/games/boxball/points';
import { choose, click, dropAt, dropIn, roundWithBox, wait } from './drive';

// After five seconds there is no bonus for speed.
const DAWDLE = wait(300);

test.each([
  ['easy', 20],
  ['medium', 50],
  ['hard', 120],
])('a slow ball on %s is worth %i', (difficulty, points) => {
  expect(dropIn(roundWithBox(100, difficulty).play(DAWDLE)).status.score).toBe(points);
});

test.each([
  [1, 40],
  [150, 30],
  [225, 25],
  [900, 20],
])('a ball dropped %i frames after the box was placed is worth %i on Easy', (frame, points) => {
  expect(dropIn(roundWithBox(100).play(wait(frame - 1))).status.score).toBe(points);
});

test('the time for the speed bonus starts again when the box moves', () => {
  const first = dropIn(roundWithBox(100).play(DAWDLE));
  expect(dropIn(first.play(wait(149))).status.score).toBe(20 + 30 * 2);
});

test('a streak multiplies points up to five times, and a miss ends it', () => {
  let line = roundWithBox(100);
  const gains = [...'++++++-+'].map((attempt) => {
    const before = line.play(DAWDLE);
    const wide = before.end.state.box.centre < 200 ? 390 : 10;
    line = attempt === '+' ? dropIn(before) : before.play(dropAt(wide));
    return line.status.score - before.status.score;
  });
  expect(gains).toEqual([20, 40, 60, 80, 100, 100, 0, 20]);
});

test.each([
  ['easy', 'hard', 'hard', 20],
  ['hard', 'easy', 'hard', 20],
  ['hard', 'hard', 'medium', 50],
])('a fall on %s, %s and %s earns the easiest of them: %i', (first, second, third, points) => {
  const start = roundWithBox(100, first).play(DAWDLE);
  const fall = [...choose(second), ...wait(50), ...choose(third), ...wait(50)];
  expect(start.play([...click(start.end.state.box.centre, 50), ...fall]).status.score).toBe(points);
});

test('each bounce adds a quarter, up to four of them', () => {
  const worth = (bounces) => pointsFor({ droppedAt: 300, difficulty: EASY, bounces }, 0, 1);
  expect([0, 1, 4, 9].map(worth)).toEqual([20, 25, 40, 40]);
});
