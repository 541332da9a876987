import { advance } from '../../../../shared/engine/echo/time-loop';
import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { TAU } from '../../../../shared/engine/maths';
import { echo, type PodSelf } from '../../../../shared/games/pod-chase/echo/rules';
import { tileAt } from '../../../../shared/games/pod-chase/echo/stage';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { disc, fade, pathThrough, stroke, within } from '../../../drawing/paint';
import { selfColour } from '../../../drawing/selves';
import type { Route } from '../../echo-aids';
import type { Brush } from '../../game-view';
import { centreOf, INK } from '../chart';
import { FIELD, framed, type EchoState } from './framing';
import { drawTabs, type TurnTab } from './turn-tabs';

/** A square that something moves onto, and the turn in which it does. */
interface Arrival extends BoardSquare {
  readonly turn: number;
}

// Each echo's way runs a little to one side of the squares' middles, so that none hides another.
const OFFSETS = [-2, 2, -6, 6];

const SELF_RADIUS = 20;

const coursesByState = new WeakMap<EchoState, Arrival[][]>();

/** Each pod's course to the loop's end, if the echoes go on and the live self stays where it is. */
export function podCourses(state: EchoState): Arrival[][] {
  const known = coursesByState.get(state);
  if (known) return known;
  const courses = state.world.pods.map(({ x, y }) => [{ x, y, turn: state.tick }]);
  const still = itemAt(state.selves, state.echoes.length);
  for (let now = state; now.tick < state.stage.ticks && now.outcome === 'playing';) {
    const step = advance(echo.loopRules, now, still);
    now = step.state;
    state.world.pods.forEach(({ id }, index) => {
      const course = itemAt(courses, index);
      const place =
        now.world.pods.find((pod) => pod.id === id) ??
        step.events.find(({ type, value }) => type === 'catch' && value === id);
      const moved = place && !sameSquare(place, itemAt(course, course.length - 1));
      if (moved) course.push({ x: place.x, y: place.y, turn: now.tick });
    });
  }
  coursesByState.set(state, courses);
  return courses;
}

/** The lines along which the pods and the echoes have still to go. They lie under the pieces. */
export function drawWays(brush: Brush, state: EchoState): void {
  brush.setLineDash([0.5, 6]);
  for (const course of podCourses(state))
    stroke(brush, pathOverSquares(course), fade(INK.gold, 0.75), 2.2);
  brush.setLineDash([]);
  for (const arrival of podCourses(state).flatMap((course) => course.slice(1))) {
    const { x, y } = centreOf(arrival);
    disc(brush, x, y, arrival.turn === state.tick + 1 ? 5 : 2.5, INK.gold);
  }
  state.echoes.forEach(({ poses }, index) => {
    const [way, offset] = [wayFrom(state.tick, poses), itemAt(OFFSETS, index)];
    const colour = fade(selfColour(index), 0.65);
    stroke(brush, pathOverSquares(way, offset), colour, 2.5);
    const end = centreOf(itemAt(way, way.length - 1));
    disc(brush, end.x + offset, end.y + offset, 4, colour);
  });
}

/** The turn of each arrival on those ways. They lie over the pieces, which so never hide one. */
export function drawArrivals(brush: Brush, state: EchoState): void {
  const { stage, echoes, tick } = state;
  const inReach = (square: BoardSquare): boolean =>
    stage.nets || tileAt(stage, square).type !== 'rift';
  const pods = podCourses(state).flatMap((course) => tabsOf(course, INK.gold));
  const once = new Map(pods.filter(inReach).map((tab) => [`${tab.x} ${tab.y} ${tab.turn}`, tab]));
  drawTabs(brush, state, [...once.values()], 'bottom-left');
  const selves = echoes.flatMap(({ poses }, self) =>
    tabsOf(wayFrom(tick, poses), selfColour(self)),
  );
  drawTabs(brush, state, selves, 'top-left');
}

/** The route that a hint shows, from start to end, with the turn of each arrival. */
export function drawRoute(brush: Brush, state: EchoState, route: Route<PodSelf>): void {
  const way = wayFrom(0, route.poses);
  const colour = selfColour(route.self);
  framed(brush, state.stage, () => {
    within(brush, allBut(itemAt(state.selves, state.echoes.length)), () => {
      brush.setLineDash([6, 8]);
      stroke(brush, pathOverSquares(way), fade(INK.night, 0.7), 6.5);
      stroke(brush, pathOverSquares(way), colour, 3.5);
    });
    drawTabs(brush, state, tabsOf(way, colour), 'top-right');
  });
}

// The circle winds against the rectangle, and so is a hole in it.
function allBut(square: BoardSquare): Path2D {
  const [path, { x, y }] = [new Path2D(), centreOf(square)];
  path.rect(0, 0, FIELD.width, FIELD.height);
  path.moveTo(x + SELF_RADIUS, y);
  path.arc(x, y, SELF_RADIUS, TAU, 0, true);
  return path;
}

function wayFrom(tick: number, poses: readonly BoardSquare[]): Arrival[] {
  return poses
    .map(({ x, y }, turn) => ({ x, y, turn }))
    .slice(Math.min(tick, poses.length - 1))
    .filter((pose, step) => step === 0 || !sameSquare(pose, itemAt(poses, pose.turn - 1)));
}

function tabsOf(way: readonly Arrival[], colour: string): TurnTab[] {
  return way.slice(1).map((arrival) => ({ ...arrival, colour }));
}

function pathOverSquares(squares: readonly Point[], offset = 0): Path2D {
  return pathThrough(squares.map(centreOf).map(({ x, y }) => ({ x: x + offset, y: y + offset })));
}
