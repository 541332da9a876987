import { expect, test } from 'vitest';
import { classic } from '../../../../shared/games/fishing/classic';
import { worthOf } from '../../../../shared/games/fishing/breed';
import { players } from '../../../players/fishing/competent';
import { playRound } from '../../../players/player';
import { classicWith, fishAt, hold, hover, stateOf, wait } from './staging';

// Reeling takes 100 frames, so a fish hooked in frame 300 is landed in 400, at 9/10 of its worth.
const pond = classicWith(fishAt(200, 400));

test('small, quick fish are worth more', () => {
  expect(worthOf({ length: 100, speed: 1 })).toBe(100);
  expect(worthOf({ length: 80, speed: 1 })).toBe(125);
  expect(worthOf({ length: 100, speed: 0.6 })).toBe(60);
});

test('a timed strike is worth three times as much as dredging', () => {
  expect(pond.play([...wait(299), ...hold(101, 500, 100)]).status.score).toBe(270);
  expect(pond.play([...hold(299, 900, 100), ...hold(101, 500, 100)]).status.score).toBe(90);
});

test('a strike is timed for 12 frames after the press', () => {
  const early = (frames) => [
    ...wait(299 - frames),
    ...hold(frames, 900, 100),
    ...hold(101, 500, 100),
  ];
  expect(pond.play(early(12)).status.score).toBe(270);
  expect(pond.play(early(13)).status.score).toBe(90);
});

test('clicking away is no better than dredging', () => {
  const afterMiss = (frames) => [
    ...wait(298 - frames),
    ...hold(1, 900, 100),
    ...hover(frames, 900, 100),
    ...hold(101, 500, 100),
  ];
  expect(pond.play(afterMiss(29)).status.score).toBe(90);
  expect(pond.play(afterMiss(30)).status.score).toBe(270);
});

test('a fish is worth half after a minute', () => {
  const line = pond.play(wait(3499));
  expect(line.play(hold(101, stateOf(line).fish[0].x, 100)).status.score).toBe(150);
});

test('timed strikes in a row multiply by 3, 4 and then 5, until a miss', () => {
  const places = [100, 300, 500, 700, 900];
  let line = classicWith(...places.map((x) => fishAt(x, 400, { speed: 1e-9 })));
  const multipliers = places.map((x) => {
    if (x === 900) line = line.play([...hold(1, 100, 100), ...hover(40, 100, 100)]);
    const struck = line.play(hold(1, x, 100));
    line = struck.play([...hold(100, x, 100), ...wait(1)]);
    return struck.end.events[0].value;
  });
  expect(multipliers).toEqual([3, 4, 5, 5, 3]);
});

test('only the first of a flurry of misses is marked on the timeline', () => {
  const click = [...hold(2, 900, 100), ...hover(2, 900, 100)];
  const { markers } = pond.play([...click, ...click, ...click]);
  expect([markers.length, markers.at(0)]).toEqual([1, { frame: 3, mark: 'setback' }]);
});

test('the round ends in the frame in which the last fish is landed', () => {
  const line = playRound(classic, 7, players.classic);
  expect(line.status.over).toBe(true);
  expect(stateOf(line).fish).toEqual([]);
  expect(stateOf(line, line.length - 1).fish).toMatchObject([{ hooked: true }]);
});
