import { describe, expect, test } from 'vitest';
import { Dice } from '../../../../shared/engine/dice';
import { Line } from '../../../../shared/engine/history/line';
import { accuracyOf } from '../../../../shared/games/shapes/accuracy';
import { dealPiece } from '../../../../shared/games/shapes/deal';
import { difficultyAfter } from '../../../../shared/games/shapes/difficulty';
import { DRAWINGS } from '../../../../shared/games/shapes/drawings';
import { drawingOf } from '../../../../shared/games/shapes/level';
import { FIT } from '../../../../shared/games/shapes/fit';
import { FULL_MATCH, MATCH_BIT } from '../../../../shared/games/shapes/magnet';
import { Tally } from '../../../../shared/games/shapes/tally';
import { turnBetween } from '../../../../shared/games/shapes/edits';
import { Circle } from '../../../../shared/shapes/circle';
import { Pie } from '../../../../shared/shapes/pie';
import { Square } from '../../../../shared/shapes/square';
import { players } from '../../../players/shapes/competent';
import { idler, input, playRound, repeat } from '../../../players/player';
import { drag, hold, once } from './gestures';

// This seed starts with the castle: its first outline is a square of side 180 at (300, 420).
const CASTLE_SEED = 8;
const START = Line.begin(FIT, CASTLE_SEED);
const GIVEN = [START.end.state.task.piece.x, START.end.state.task.piece.y];

const lineOf = (...inputs) => START.play(inputs.flat());
const play = (...inputs) => FIT.describe(lineOf(...inputs).end.state);
const dropAt = (x, y) => drag(GIVEN, [x, y]);
const lock = once('lock');

test('a round starts with an empty grid, an outline, its timer and a selected piece', () => {
  const outline = { kind: 'square', x: 300, y: 420, rotation: 0, width: 180, height: 180 };
  expect(play()).toMatchObject({
    grid: Array(20).fill('....................'),
    outline,
    shapes: [{ ...outline, x: GIVEN[0], y: GIVEN[1] }],
    selected: 0,
    framesLeft: 960,
    needed: 70,
  });
});

describe('locking', () => {
  test('an untouched piece stays, and the player is told', () => {
    expect(lineOf(lock).end.events).toMatchObject([{ type: 'untouched' }]);
    expect(play(lock)).toMatchObject({ locks: 0, misses: 0 });
  });
  test('fills the squares under the piece, and brings the next outline', () => {
    const { grid, outline, locks } = play(dropAt(300, 420), lock);
    const empty = '....................';
    expect(grid).toEqual([
      ...Array(11).fill(empty),
      ...Array(6).fill('.......######.......'),
      ...Array(3).fill(empty),
    ]);
    expect([outline.kind, locks]).toEqual(['rectangle', 1]);
  });

  test('scores the accuracy plus the share of time left, both in per cent', () => {
    const scoreOf = (x, wait) => lineOf(dropAt(x, 420), repeat(wait), lock).status.score;
    expect(scoreOf(300, 0)).toBe(100 + 100);
    expect(scoreOf(300, 477)).toBe(100 + 50);
    // 26 units off: 154 / 206 of the area is in both.
    expect(scoreOf(326, 477)).toBe(75 + 50);
  });

  test('too loosely is a miss, and fills nothing', () => {
    const line = lineOf(dropAt(360, 420), lock);
    expect(line.end.events).toMatchObject([{ type: 'loose', value: 50, mark: 'setback' }]);
    expect(line.status.score).toBe(0);
    expect(FIT.describe(line.end.state)).toMatchObject({ misses: 1, grid: play().grid });
  });

  test('twice does not throw the next piece away', () => {
    expect(play(dropAt(300, 420), lock, lock)).toMatchObject({ locks: 1, misses: 0 });
  });

  test('works by a click on a piece that fits, but not on one that does not, nor by the drop', () => {
    expect(play(dropAt(300, 420), drag([310, 430]))).toMatchObject({ locks: 1 });
    expect(play(dropAt(360, 420), drag([360, 420]))).toMatchObject({ locks: 0, misses: 0 });
    expect(play(dropAt(300, 420))).toMatchObject({ locks: 0 });
  });

  test('on the very last frame counts', () => {
    expect(play(dropAt(300, 420), repeat(956), lock)).toMatchObject({ locks: 1, misses: 0 });
    expect(play(dropAt(300, 420), repeat(957), lock)).toMatchObject({ locks: 0, misses: 1 });
  });
});

describe('the snap', () => {
  test('takes each measure within 24 units of a drag', () => {
    expect(play(dropAt(324, 396)).shapes).toMatchObject([{ x: 300, y: 420 }]);
    expect(play(dropAt(325, 396)).shapes).toMatchObject([{ x: 325, y: 420 }]);
    expect(lineOf(dropAt(324, 396).slice(0, 2)).end.events).toMatchObject([{ type: 'true' }]);
  });

  test('catches a held key, waits 24 frames for it to be let go, and then lets it pass', () => {
    // From 240, the sixth step of 6 comes within 24 units.
    const xAfter = (frames) => play(dropAt(240, 420), hold('right', frames)).shapes[0].x;
    expect([5, 6, 30, 31].map(xAfter)).toEqual([270, 300, 300, 306]);
  });

  test('never swallows a fresh key press', () => {
    const after = (action) => play(dropAt(300, 420), hold(action, 1)).shapes[0];
    expect(after('left').x).toBe(294);
    expect(after('grow').width).toBe(184);
    expect(after('turn-right').rotation).toBe(3);
  });

  test('knows that a square is true again after a quarter turn', () => {
    expect(play(dropAt(300, 420), hold('turn-right', 27))).toMatchObject({
      shapes: [{ rotation: 90 }],
      accuracy: 100,
    });
  });
});

test('accuracy is the area in both over the area in either, to within a point', () => {
  const at = { x: 300, y: 300 };
  const cases = [
    [new Square(at, 100), new Square(at, 200), 25],
    [new Square({ ...at, rotation: 45 }, 100), new Square(at, 100), 70.7],
    [new Circle(at, 50), new Square(at, 100), 78.5],
    [new Pie({ ...at, rotation: 90 }, 50), new Pie(at, 50), 50],
    [new Circle({ x: 100, y: 100 }, 50), new Circle(at, 50), 0],
  ];
  for (const [piece, outline, percent] of cases) {
    expect(Math.abs(accuracyOf(piece, outline) - percent)).toBeLessThanOrEqual(1);
  }
});

test('every third perfect lock in a row raises the multiplier, up to four; anything else resets it', () => {
  const perfect = (count) =>
    Array.from({ length: count }).reduce((tally) => tally.lock(100, 0), Tally.ZERO);
  expect([2, 3, 6, 9, 20].map((count) => perfect(count).multiplier)).toEqual([1, 2, 3, 4, 4]);
  expect(perfect(4).score).toBe(100 + 100 + 100 + 200);
  expect([perfect(9).lock(99, 1).multiplier, perfect(9).miss().multiplier]).toEqual([1, 1]);
});

test('it gets quicker and stricter', () => {
  expect([0, 12, 48].map(difficultyAfter)).toEqual([
    { frames: 960, needed: 70, reach: 24, restFrames: 24 },
    { frames: 525, needed: 76, reach: 20, restFrames: 21 },
    { frames: 264, needed: 94, reach: 8, restFrames: 12 },
  ]);
});

test('three missed outlines end the round', () => {
  const line = playRound(FIT, CASTLE_SEED, idler);
  expect([...line.markers].map(({ frame }) => frame)).toEqual([960, 960 + 893, 960 + 893 + 836]);
  expect([line.length, line.status]).toEqual([2689, { score: 0, over: true }]);
});

test('a finished sheet pays two points a square, and gives way to a clean one', () => {
  const line = playRound(FIT, CASTLE_SEED, players.fit, { frames: 2000 });
  const markers = [...line.markers];
  const { frame } = markers.find(({ mark }) => mark === 'stage');
  // Every lock has its mark on the timeline, the last one too.
  const locks = markers.filter((marker) => marker.mark === 'gain' && marker.frame <= frame);
  expect([locks.length > 1, locks.at(-1).frame]).toEqual([true, frame]);
  const { state, events } = line.frameAt(frame);
  const squares = state.sheet.grid.rows.join('').replaceAll('.', '').length;
  expect(squares).toBeGreaterThan(36 + 27 + 21);
  expect(events[1]).toMatchObject({ type: 'finish', value: 2 * squares });
  expect(state.tally.score - line.frameAt(frame - 1).state.tally.score).toBe(
    events[0].value + 2 * squares,
  );
  expect(FIT.describe(line.frameAt(frame + 109).state)).toMatchObject({
    sheet: 1,
    shapes: [],
    selected: null,
  });
  expect(FIT.describe(line.frameAt(frame + 110).state)).toMatchObject({
    sheet: 2,
    grid: play().grid,
  });
});

test('every outline lies on the grid, and no piece is dealt already fitting it', () => {
  const dice = new Dice(1);
  for (const [, outline] of DRAWINGS.map(drawingOf).flatMap(({ parts }) => parts)) {
    const { x, y, width, height } = outline.bounds();
    expect(Math.min(x, y, 600 - x - width, 600 - y - height)).toBeGreaterThan(30);
    for (let dealt = 0; dealt < 20; dealt++) {
      expect(accuracyOf(dealPiece(outline, dealt, dice), outline)).toBeLessThan(70);
    }
  }
});

// Sees the piece as it was a fifth of a second ago, as a person does, and holds one key at a time.
function typist() {
  const seen = [];
  return ({ task: now }) => {
    seen.push(now);
    const task = seen.at(-12);
    if (!task || task.spec !== now?.spec) return input();
    const { piece, matches, spec } = task;
    const { outline } = spec;
    if (matches === FULL_MATCH) return lock;
    const turn = turnBetween(piece.rotation, outline.rotation, piece.symmetry);
    const [, key] = [
      [MATCH_BIT.x, piece.x < outline.x ? 'right' : 'left'],
      [MATCH_BIT.y, piece.y < outline.y ? 'down' : 'up'],
      [MATCH_BIT.rotation, turn > 0 ? 'turn-right' : 'turn-left'],
      [MATCH_BIT.height, piece.height < outline.height ? 'grow' : 'shrink'],
      [MATCH_BIT.width, piece.width < outline.width ? 'wider' : 'narrower'],
    ].find(([bit]) => !(matches & bit));
    return input({ held: [key] });
  };
}

test('the keyboard alone fits 30 outlines perfectly, even with slow reactions', () => {
  for (let seed = 1; seed <= 10; seed++) {
    let longest = 0;
    const watch = ({ state }) => (longest = Math.max(longest, state.tally.streak));
    expect(playRound(FIT, seed, typist, { watch }).status.over).toBe(true);
    expect(longest).toBeGreaterThanOrEqual(30);
  }
});
