import { beforeAll, describe, expect, test } from 'vitest';
import { Ball } from '../../../../shared/games/boxball/ball';
import { Box } from '../../../../shared/games/boxball/box';
import { flightOf, PATIENCE_FRAMES } from '../../../../shared/games/boxball/flight';
import { EASY, DIFFICULTIES } from '../../../../shared/games/boxball/difficulty';
import { buildStage } from '../../../../shared/games/boxball/stage';
import { STAGES } from '../../../../shared/games/boxball/stages';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

// From every column, at heights that every difficulty allows, and at moments spread over ten seconds.
function flightsIn(stage) {
  return range(0, 381 * 4 - 1).map((index) => {
    const point = { x: 10 + (index % 381), y: 89 - (index % 7) * 12 };
    return flightOf(Ball.drop(point, EASY, 1 + ((index * 37) % 600)), stage);
  });
}

function placesOf({ from, to, spots }, width) {
  return spots?.map((centre) => centre - width / 2) ?? range(from, to - width);
}

function catchesAny(start, landings) {
  let [box, frame] = [start, 0];
  return landings.some(({ ball, landedAt }) => {
    for (; frame < landedAt; frame++) box = box.slide();
    return box.holds(ball);
  });
}

test('there are fifteen stages, each with a name of its own', () => {
  expect(new Set(STAGES.map(({ name }) => name)).size).toBe(15);
});

describe.each(STAGES.map((stage) => [stage.name, buildStage([stage])]))('%s', (_name, stage) => {
  let flights;
  beforeAll(() => {
    flights = flightsIn(stage);
    return () => (flights = []);
  });

  test('no ball is held up, leaves the area or sinks into an obstacle', () => {
    expect(Math.max(...flights.map(({ length }) => length))).toBeLessThan(PATIENCE_FRAMES * 0.75);
    const sunk = (ball, frame) =>
      stage.obstacles.some((obstacle) => {
        if (ball.y < obstacle.top - 10 || ball.y > obstacle.bottom + 10) return false;
        const core = obstacle.coreNear(ball, ball.attempt.droppedAt + frame);
        return Math.hypot(ball.x - core.x, ball.y - core.y) < obstacle.radius + 5;
      });
    const astray = (ball, frame) => ball.x < 10 || ball.x > 390 || sunk(ball, frame);
    expect(flights.filter((path) => path.some(astray)).map(([{ x, y }]) => [x, y])).toEqual([]);
  });

  test('on every difficulty, a ball can reach the box wherever it is put', () => {
    const landings = flights
      .map((path) => ({ ball: path.at(-1), landedAt: path[0].attempt.droppedAt + path.length - 1 }))
      .sort((one, other) => one.landedAt - other.landedAt);
    const boxes = DIFFICULTIES.flatMap(({ boxWidth }) =>
      placesOf(stage.rail, boxWidth).flatMap((x) =>
        [-1, 1].map((heading) => new Box(x, boxWidth, stage.rail, heading)),
      ),
    );
    const lost = boxes.filter((box) => !catchesAny(box, landings));
    expect(lost.map(({ x, width }) => ({ x, width }))).toEqual([]);
  });

  test('the box always has another place to move to, and no ball starts in an obstacle', () => {
    const places = placesOf(stage.rail, EASY.boxWidth);
    expect(places.at(-1) - places[0]).toBeGreaterThanOrEqual(60);
    expect(stage.obstacles.filter(({ top }) => top < EASY.lineY + 10)).toEqual([]);
  });
});
