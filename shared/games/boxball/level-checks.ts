import { rectAround, type Rect } from '../../engine/geometry';
import { itemAt } from '../../engine/item-at';
import { problemAt, type Problem } from '../../engine/level';
import { hypot } from '../../engine/maths';
import { t } from '../../text/translate';
import { AREA } from './area';
import { Ball, BALL_RADIUS } from './ball';
import type { Rail } from './box';
import { EASY } from './difficulty';
import { flightOf, PATIENCE_FRAMES } from './flight';
import { SHORTEST_PLANK, SHORTEST_RAIL, type BoxballLevel } from './level';
import type { Obstacle } from './obstacles';
import { buildPlank, buildStage, type BoxballStage } from './stage';

// After a catch the box must have somewhere else to go.
const LEAST_SPREAD_OF_SPOTS = 64;

const BOX_TOP = 358;
const TRIAL_DROPS = 128;

/** A box with nowhere to go, and planks and winds of no size. */
export function errorsOf({ rail, winds, planks }: BoxballLevel): Problem[] {
  const stubs = planks.filter(
    ({ from, to }) => hypot(to.x - from.x, to.y - from.y) < SHORTEST_PLANK,
  );
  const bands = winds
    .filter(({ top, bottom }) => bottom <= top)
    .map(({ top, bottom }) => ({ ...AREA, y: bottom, height: top - bottom }));
  return [
    ...railErrors(rail),
    ...problemAt(stubs.map(buildPlank).map(boundsOf), t('A plank is too short.')),
    ...problemAt(bands, t('A wind’s bottom must be below its top.')),
  ];
}

/** What is in the way of the hand or the box, and what a spread of trial drops runs into. */
export function warningsOf(level: BoxballLevel): Problem[] {
  const stage = buildStage([level]);
  const where = (test: (obstacle: Obstacle) => boolean): Rect[] =>
    stage.obstacles.filter(test).map(boundsOf);
  const flights = trialFlights(stage);
  const held = flights.flatMap((path) => path[PATIENCE_FRAMES] ?? []).slice(0, 1);
  const landings = flights.map((path) => itemAt(path, path.length - 1).x);
  const isReached = ({ x, width }: Rect): boolean =>
    landings.some((at) => at - BALL_RADIUS >= x && at + BALL_RADIUS <= x + width);
  const unreached = placesOfBox(level.rail).filter((place) => !isReached(place));
  return [
    ...problemAt(unreached, t('A ball can hardly reach the box here.')),
    ...problemAt(
      held.map((point) => rectAround(point, BALL_RADIUS)),
      t('A ball can get stuck here, until it slips through.'),
    ),
    ...problemAt(
      where(({ top }) => top < EASY.lineY),
      t('Balls are dropped from here on Easy.'),
    ),
    ...problemAt(
      where(({ bottom }) => bottom > BOX_TOP),
      t('This is as low as the box.'),
    ),
  ];
}

function railErrors({ from, to, spots }: Rail): Problem[] {
  const run = [onFloor(Math.min(from, to), Math.abs(to - from))];
  if (to - from < SHORTEST_RAIL) {
    return problemAt(
      run,
      t('The box’s run must be at least {length} long.', { length: SHORTEST_RAIL }),
    );
  }
  if (!spots) return [];
  const [first, last] = [Math.min(...spots), Math.max(...spots)];
  const half = EASY.boxWidth / 2;
  if (first - half < from || last + half > to) {
    return problemAt(
      run,
      t('The box’s spots must be at least {distance} inside its run.', { distance: half }),
    );
  }
  if (last - first >= LEAST_SPREAD_OF_SPOTS) return [];
  return problemAt(
    run,
    t('The box needs two spots that are {distance} or more apart.', {
      distance: LEAST_SPREAD_OF_SPOTS,
    }),
  );
}

// From left to right, and at moments spread over ten seconds.
function trialFlights(stage: BoxballStage): Ball[][] {
  return Array.from({ length: TRIAL_DROPS }, (_, drop) => {
    const point = { x: (AREA.width * (drop + 0.5)) / TRIAL_DROPS, y: EASY.lineY - 20 };
    return flightOf(Ball.drop(point, EASY, (drop * 137) % 600), stage);
  });
}

// A box that slides comes to the ball, so its whole run is one place.
function placesOfBox({ from, to, speed, spots }: Rail): Rect[] {
  const width = EASY.boxWidth;
  if (speed > 0) return [onFloor(from, to - from)];
  if (spots) return spots.map((centre) => onFloor(centre - width / 2, width));
  const steps = Math.ceil((to - from - width) / (width / 2));
  return Array.from({ length: steps + 1 }, (_, step) =>
    onFloor(from + ((to - from - width) * step) / steps, width),
  );
}

function onFloor(x: number, width: number): Rect {
  return { x, y: BOX_TOP, width, height: AREA.height - BOX_TOP };
}

function boundsOf(obstacle: Obstacle): Rect {
  const { top, bottom, radius } = obstacle;
  const [centre, reach] =
    obstacle.kind === 'plank'
      ? [(obstacle.high.x + obstacle.low.x) / 2, Math.abs(obstacle.high.x - obstacle.low.x) / 2]
      : [obstacle.anchor.x, obstacle.orbit?.radiusX ?? 0];
  return { x: centre - reach - radius, y: top, width: 2 * (reach + radius), height: bottom - top };
}
