import { describe, expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { CLASSIC } from '../../../../shared/games/boxball/classic';
import { input, masher, playRound, repeat } from '../../../players/player';
import { choose, click, dropAt, dropIn, roundWithBox, seen, wait } from './drive';

const fresh = () => Line.begin(CLASSIC, 1);

test('a round starts on Easy with a greeting, in an area of 400 by 400', () => {
  expect(CLASSIC.field).toEqual({ width: 400, height: 400 });
  expect(seen(fresh())).toMatchObject({
    difficulty: 'easy',
    lineY: 160,
    box: { width: 80 },
    balls: [],
    message: 'Welcome to Boxball!',
    ballsLeft: 20,
  });
});

describe('difficulties', () => {
  test.each([
    ['medium', 125, { x: 116, width: 48 }],
    ['hard', 90, { x: 128, width: 24 }],
  ])(
    '%s raises the line and narrows the box about its centre, at once',
    (difficulty, lineY, box) => {
      const line = roundWithBox(100).play(choose(difficulty));
      expect(seen(line)).toMatchObject({ difficulty, lineY, box });
    },
  );

  test.each([
    [376, 320],
    [0, 0],
  ])('a narrow box against a wall at %i widens to %i, inside the area', (narrow, wide) => {
    const line = roundWithBox(narrow, 'hard').play(choose('easy'));
    expect(seen(line).box).toEqual({ x: wide, width: 80 });
  });

  test('choosing the difficulty that is set does nothing', () => {
    const line = roundWithBox(100).play(choose('easy'));
    expect(line.end.events).toEqual([]);
    expect(seen(line)).toEqual(seen(roundWithBox(100)));
  });

  test('a ball in the air falls on unchanged, and meets the box as it is at the landing', () => {
    const falling = roundWithBox(100).play([...click(115, 50), ...wait(29), ...choose('hard')]);
    expect(seen(falling).balls).toEqual([{ x: 115, y: 150, radius: 10 }]);
    expect(seen(falling.play(wait(72))).message).toBe('Try again!');
    expect(seen(falling.play([...choose('easy'), ...wait(71)])).message).toBe('You got it in!');
  });

  test('a click in the frame of a change is judged by the new line', () => {
    const both = input({ pointer: { x: 200, y: 100 }, held: ['press'], once: 'hard' });
    expect(seen(fresh().play([both])).balls).toEqual([]);
  });
});

describe('a click', () => {
  test.each([
    [200, 159, 200],
    [200, 0, 200],
    [0, 50, 10],
    [9, 50, 10],
    [400, 50, 390],
  ])('at (%i, %i) drops a ball at x = %i', (x, y, ballX) => {
    const { balls, ballsLeft } = seen(fresh().play(click(x, y)));
    expect(balls).toEqual([{ x: ballX, y, radius: 10 }]);
    expect(ballsLeft).toBe(19);
  });

  test.each([
    [200, 160],
    [200, 399],
    [200, -1],
    [-1, 50],
    [401, 50],
  ])('at (%i, %i) drops none', (x, y) => {
    expect(seen(fresh().play(click(x, y)))).toEqual(seen(fresh()));
  });

  test('with no pointer drops none', () => {
    expect(seen(fresh().play([input({ held: ['press'] })])).balls).toEqual([]);
  });

  test('drops one ball however long it is held', () => {
    const held = repeat(40, { pointer: { x: 200, y: 50 }, held: ['press'] });
    expect(seen(fresh().play(held)).balls).toHaveLength(1);
  });

  test('adds to the balls in the air', () => {
    const line = fresh().play([...click(100, 50), ...wait(2), ...click(300, 20)]);
    expect(seen(line).balls).toEqual([
      { x: 100, y: 60, radius: 10 },
      { x: 300, y: 20, radius: 10 },
    ]);
  });
});

describe('a fall', () => {
  test('is straight down at exactly 200 units a second, from any height', () => {
    for (let y = 0; y < 160; y++) {
      const line = fresh().play([...click(77, y), ...wait(60)]);
      expect(seen(line).balls).toEqual([{ x: 77, y: y + 200, radius: 10 }]);
    }
  });

  test('ends in the frame in which the ball touches the floor', () => {
    const line = fresh().play([...click(77, 90), ...wait(89)]);
    expect(seen(line).balls).toHaveLength(1);
    expect(seen(line.play(wait(1))).balls).toEqual([]);
  });
});

describe('a landing', () => {
  test.each([
    ['easy', 110, 'touches the left edge'],
    ['easy', 170, 'touches the right edge'],
    ['hard', 110, 'touches the left edge'],
    ['hard', 114, 'touches the right edge'],
  ])('on %s at %i, where the ball %s from inside, is in and moves the box', (difficulty, x) => {
    const { message, box, caught } = seen(roundWithBox(100, difficulty).play(dropAt(x)));
    expect([message, caught]).toEqual(['You got it in!', 1]);
    expect(box.x).not.toBe(100);
  });

  test.each([
    ['easy', 109],
    ['easy', 171],
    ['easy', 100],
    ['easy', 180],
    ['easy', 300],
    ['hard', 109],
    ['hard', 115],
  ])('on %s at %i, on the rim or beyond, is a miss and the box stays', (difficulty, x) => {
    const line = roundWithBox(100, difficulty).play(dropAt(x));
    expect(seen(line)).toMatchObject({ message: 'Try again!', box: { x: 100 }, score: 0 });
  });

  test('a ball nudged off a wall fits a narrow box that stands against it', () => {
    expect(seen(roundWithBox(376, 'hard').play(dropAt(400))).caught).toBe(1);
    expect(seen(roundWithBox(0, 'hard').play(dropAt(0))).caught).toBe(1);
  });

  // Three frames later and ten units lower, a second ball lands with the first.
  test.each([
    [150, 2],
    [300, 1],
  ])('balls that land together, at 130 and %i, meet the box where it stood', (x, caught) => {
    const line = roundWithBox(100).play([
      ...click(130, 50),
      ...wait(2),
      ...click(x, 60),
      ...wait(99),
    ]);
    expect(seen(line)).toMatchObject({ caught, balls: [], message: 'You got it in!' });
    expect(line.end.events.filter(({ type }) => type === 'box-moved')).toHaveLength(1);
  });
});

describe('the end', () => {
  test('comes when the twentieth ball lands, and no more can be dropped', () => {
    const clicks = Array.from({ length: 21 }, () => [...click(300, 50), ...wait(1)]).flat();
    const line = roundWithBox(100).play(clicks);
    expect(seen(line)).toMatchObject({ ballsLeft: 0, over: false });
    expect(seen(line).balls).toHaveLength(20);
    const ended = line.play(wait(500));
    expect([ended.length, ended.status.over]).toEqual([39 + 102, true]);
  });

  test('the option balls sets the length of a round, within its range', () => {
    expect(seen(Line.begin(CLASSIC, 1, { balls: 500 })).ballsLeft).toBe(500);
    expect(() => Line.begin(CLASSIC, 1, { balls: 0 })).toThrow(/balls .* from 1 to 100000/);
  });
});

describe('over long rounds', () => {
  test('a narrow box is put everywhere from wall to wall, and never where it was', () => {
    let line = roundWithBox(100, 'hard', { balls: 2500 });
    const places = [100];
    while (!line.status.over) {
      line = dropIn(line);
      places.push(line.end.state.box.x);
    }
    expect([Math.min(...places), Math.max(...places)]).toEqual([0, 376]);
    expect(new Set(places).size).toBeGreaterThan(360);
    const moves = places.slice(1).map((x, index) => Math.abs(x - places[index]));
    expect(Math.min(...moves)).toBe(30);
  });

  test('whatever is pressed, the box stays inside and every ball is accounted for', () => {
    const faults = [];
    const watch = ({ state: { box, balls, ballsLeft, caught, missed } }, frame) => {
      if (box.x < 0 || box.x + box.width > 400) faults.push(`box outside at ${frame}`);
      if (balls.length + ballsLeft + caught + missed !== 999) faults.push(`ball lost at ${frame}`);
    };
    const line = playRound(CLASSIC, 7, masher, { options: { balls: 999 }, watch });
    expect(faults).toEqual([]);
    expect(seen(line).caught).toBeGreaterThan(3);
  });
});
