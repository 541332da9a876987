import { advance } from '../../../../shared/engine/echo/time-loop';
import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { echo } from '../../../../shared/games/pod-chase/echo/rules';
import { indexOf, tileAt } from '../../../../shared/games/pod-chase/echo/stage';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { disc, fade, stroke } from '../../../drawing/paint';
import { selfColour } from '../../../drawing/selves';
import type { Brush } from '../../game-view';
import { centreOf, INK } from '../chart';
import type { EchoState } from './framing';
import { letter } from './lettering';

/** A square that something moves onto, and the turn in which it does. */
interface Arrival extends BoardSquare {
  readonly turn: number;
}

// Each echo's way runs a little to one side of the squares' middles, so that none hides another.
const LANES: readonly Point[] = [
  { x: -19, y: -19 },
  { x: 19, y: 19 },
  { x: 19, y: -19 },
  { x: -19, y: 19 },
];
const LINE_SHARE = 0.3;

const coursesByState = new WeakMap<EchoState, Arrival[][]>();

/** Each pod's course to the loop's end, if the echoes go on and the live self stays where it is. */
function podCourses(state: EchoState): Arrival[][] {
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

/** The pods' courses, with the turn of each arrival on a square where one could be caught. */
export function drawCourses(brush: Brush, state: EchoState): void {
  const { stage } = state;
  const courses = podCourses(state);
  brush.setLineDash([1, 6]);
  for (const course of courses) stroke(brush, through(course, 0, 0), fade(INK.gold, 0.7), 2.2);
  brush.setLineDash([]);
  const arrivals = courses.flatMap((course) => course.slice(1));
  for (const [square, turns] of turnsBySquare(arrivals)) {
    const inReach = stage.nets || tileAt(stage, square).type !== 'rift';
    const next = turns.includes(state.tick + 1);
    if (inReach) drawTurns(brush, centreOf(square), turns, INK.gold, next, 11);
    else disc(brush, centreOf(square).x, centreOf(square).y, next ? 5 : 2.5, INK.gold);
  }
}

/** The way that each echo has still to go, with the turn in which it comes to each square. */
export function drawEchoWays(brush: Brush, { echoes, tick }: EchoState): void {
  echoes.forEach(({ poses }, index) => {
    const way = poses
      .map(({ x, y }, turn) => ({ x, y, turn }))
      .slice(tick)
      .filter((pose, step) => step === 0 || !sameSquare(pose, itemAt(poses, pose.turn - 1)));
    const [colour, lane] = [selfColour(index), itemAt(LANES, index)];
    stroke(brush, through(way, lane.x * LINE_SHARE, lane.y * LINE_SHARE), fade(colour, 0.6), 3);
    for (const [square, turns] of turnsBySquare(way.slice(1))) {
      const { x, y } = centreOf(square);
      drawTurns(brush, { x: x + lane.x, y: y + lane.y }, turns, colour, false, 7.5);
    }
  });
}

/** A few turns' numbers, on tabs like the meter's and unlike a self's. The coming turn's is filled. */
export function drawTurns(
  brush: Brush,
  { x, y }: Point,
  turns: readonly number[],
  colour: string,
  next: boolean,
  fullRadius: number,
): void {
  const radius = Math.min(fullRadius, 26 / turns.length);
  turns.forEach((turn, index) => {
    const place = { x: x + (2 * index + 1 - turns.length) * radius, y };
    const filled = next && index === 0;
    brush.fillStyle = filled ? colour : fade(INK.night, 0.85);
    brush.beginPath();
    brush.roundRect(place.x - radius * 0.95, y - radius * 0.8, radius * 1.9, radius * 1.6, 3);
    brush.fill();
    letter(brush, String(turn), place, radius * 1.3, filled ? INK.night : colour);
  });
}

function turnsBySquare(arrivals: readonly Arrival[]): [BoardSquare, number[]][] {
  const found = new Map<number, [BoardSquare, number[]]>();
  for (const arrival of arrivals.toSorted((one, other) => one.turn - other.turn)) {
    const [, turns] = found.get(indexOf(arrival)) ?? [arrival, []];
    found.set(indexOf(arrival), [arrival, [...new Set([...turns, arrival.turn])]]);
  }
  return [...found.values()];
}

function through(squares: readonly BoardSquare[], right: number, down: number): Path2D {
  const path = new Path2D();
  for (const { x, y } of squares.map(centreOf)) path.lineTo(x + right, y + down);
  return path;
}
