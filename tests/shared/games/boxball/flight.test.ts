import { describe, expect, test } from 'vitest';
import { Ball } from '../../../../shared/games/boxball/ball';
import { Box } from '../../../../shared/games/boxball/box';
import { flightOf, fly, PATIENCE_FRAMES } from '../../../../shared/games/boxball/flight';
import { EASY } from '../../../../shared/games/boxball/difficulty';
import { Peg, Plank } from '../../../../shared/games/boxball/obstacles';
import { Wind } from '../../../../shared/games/boxball/wind';

const BARE_STAGE = { winds: [], obstacles: [] };
const flight = (x, parts) =>
  flightOf(Ball.drop({ x, y: 90 }, EASY, 0), { ...BARE_STAGE, ...parts });
const peg = (kind) => ({ obstacles: [new Peg(kind, { x: 200, y: 200 })] });

describe('wind', () => {
  test('takes hold only inside its band, and leaves the speed of the fall alone', () => {
    const path = flight(100, { winds: [new Wind(190, 300, 150)] });
    expect([path[30].x, path[30].y]).toEqual([100, 190]);
    expect(path[31].vx).toBe(6);
    expect(path[31].x).toBeCloseTo(100.1);
    expect(path).toHaveLength(91);
  });

  test('never blows a ball through a wall', () => {
    const path = flight(30, { winds: [new Wind(0, 400, -400)] });
    expect(Math.min(...path.map(({ x }) => x))).toBe(10);
  });

  test('a gust dies down, turns round and comes back', () => {
    const gust = new Wind(0, 400, 100, 4);
    [100, 0, -100, 0, 100].forEach((speed, second) => {
      expect(gust.speedAt(second * 60)).toBeCloseTo(speed);
    });
  });

  test.each([undefined, 4])('the drift that is drawn agrees with the speed (gust: %s)', (gust) => {
    const wind = new Wind(0, 400, 100, gust);
    expect((wind.driftAt(40.5) - wind.driftAt(39.5)) * 60).toBeCloseTo(wind.speedAt(40), 1);
  });
});

describe('obstacles', () => {
  // The ball meets the drum 34 units from its centre, along (0.6, -0.8), at 160 units a second.
  test('a drum gives back all of the speed of approach', () => {
    const events = [];
    const above = Ball.drop({ x: 218, y: 176 - 10 / 3 }, EASY, 0);
    const ball = fly(above, { ...BARE_STAGE, ...peg('drum') }, 1, events);
    expect(ball.vx).toBeCloseTo(192);
    expect(ball.vy).toBeCloseTo(-56);
    expect(events).toEqual([{ type: 'drum', x: 200, y: 200, value: 0 }]);
  });

  test('a peg knocks a ball to the side that it hit, and leaves a near miss alone', () => {
    expect(flight(195, peg('pin')).at(-1).x).toBeLessThan(184);
    expect(flight(205, peg('pin')).at(-1).x).toBeGreaterThan(216);
    expect(flight(216, peg('pin')).at(-1).x).toBe(216);
  });

  test.each(['pin', 'coconut', 'drum'])('a ball cannot balance on top of a %s', (kind) => {
    expect(flight(200, peg(kind)).length).toBeLessThan(180);
  });

  test('a ball rolls off the low end of a plank, and the roll counts as one bounce', () => {
    const landed = flight(120, {
      obstacles: [new Plank({ x: 100, y: 200 }, { x: 250, y: 270 })],
    }).at(-1);
    expect(landed.x).toBeGreaterThan(264);
    expect(landed.attempt.bounces).toBe(1);
  });

  test('even a ball that is caught in a cup comes down in the end', () => {
    const bottom = { x: 200, y: 260 };
    const obstacles = [
      new Plank({ x: 140, y: 200 }, bottom),
      new Plank({ x: 260, y: 200 }, bottom),
    ];
    const path = flight(190, { obstacles });
    expect(path[PATIENCE_FRAMES].y).toBeLessThan(260);
    expect(path.length).toBeLessThan(PATIENCE_FRAMES + 70);
  });

  test('a peg in orbit is a quarter of the way round after a quarter of its time', () => {
    const orbit = { radiusX: 40, radiusY: 20, seconds: 4, phase: 0 };
    const { x, y } = new Peg('pin', { x: 200, y: 200 }, orbit).centreAt(60);
    expect(x).toBeCloseTo(200);
    expect(y).toBeCloseTo(220);
  });
});

test('a sliding box turns back at the end of its rail', () => {
  let box = new Box(216, 80, { from: 100, to: 300, speed: 120 });
  expect(Array.from({ length: 5 }, () => (box = box.slide()).x)).toEqual([218, 220, 220, 218, 216]);
});
