import { distanceBetween, type Point } from '../../../../shared/engine/geometry';
import { clamp, DEGREE } from '../../../../shared/engine/maths';
import { AREA } from '../../../../shared/games/boxball/area';
import type { Rail } from '../../../../shared/games/boxball/box';
import {
  RANGES,
  SHORTEST_PLANK,
  SHORTEST_RAIL,
  type PegSpec,
  type PlankSpec,
} from '../../../../shared/games/boxball/level';
import type { WindSpec } from '../../../../shared/games/boxball/wind';
import { snapPoint } from '../../draft';
import type { Part } from './parts';

/** A thinner wind has no room for its arrows. */
export const THINNEST_WIND = 20;

const TURN_DEGREES = 5;
const STRENGTH_PER_TURN = 20;
const TURNS_PER_LAP = 24;

// Fine enough that a plank keeps its length through many turns, and short when it is written.
const FINEST_UNITS = 1 / 8;

/** A part moved by so much, or as far as the stall's walls let it. */
export function moved(part: Part, by: Point): Part {
  switch (part.list) {
    case 'pegs':
      return { ...part, spec: { ...part.spec, ...inStall(plus(part.spec, by)) } };
    case 'planks':
      return { ...part, spec: slid(part.spec, by) };
    case 'winds': {
      const { top, bottom } = part.spec;
      const down = clamp(by.y, -top, AREA.height - bottom);
      const edges = { top: top + down, bottom: Math.min(bottom + down, AREA.height) };
      return { ...part, spec: { ...part.spec, ...edges } };
    }
  }
}

/** A part turned by a notch, 1 or -1: a plank about its middle, a peg along its path, a wind to the right or left. */
export function turned(part: Part, way: number): Part {
  switch (part.list) {
    case 'pegs':
      return { ...part, spec: movedAlongOrbit(part.spec, way) };
    case 'planks':
      return { ...part, spec: tilted(part.spec, way * TURN_DEGREES * DEGREE) };
    case 'winds':
      return {
        ...part,
        spec: withStrength(part.spec, part.spec.strength + way * STRENGTH_PER_TURN),
      };
  }
}

/** A plank with other ends, which are kept in the stall. It stays as it was if they are too close. */
export function withEnds(plank: PlankSpec, ends: Partial<PlankSpec>): PlankSpec {
  const [from, to] = [inStall(ends.from ?? plank.from), inStall(ends.to ?? plank.to)];
  return distanceBetween(to, from) > SHORTEST_PLANK ? { from, to } : plank;
}

/** A wind of another strength, within the limits. */
export function withStrength(wind: WindSpec, strength: number): WindSpec {
  return { ...wind, strength: clamp(strength, ...RANGES.windStrength) };
}

/** A wind with one edge at another height, clear of the other. */
export function withEdge(wind: WindSpec, edge: 'top' | 'bottom', y: number): WindSpec {
  const clear =
    edge === 'top'
      ? Math.min(y, wind.bottom - THINNEST_WIND)
      : Math.max(y, wind.top + THINNEST_WIND);
  return { ...wind, [edge]: clamp(clear, ...RANGES.y) };
}

/** The box's run with one end moved, and long enough. The box is then free to stand anywhere on it. */
export function withRunEnd(rail: Rail, end: 'from' | 'to', x: number): Rail {
  const { from, to, speed } = rail;
  const clear =
    end === 'from' ? Math.min(x, to - SHORTEST_RAIL) : Math.max(x, from + SHORTEST_RAIL);
  return { from, to, speed, [end]: clamp(clear, ...RANGES.x) };
}

function tilted(plank: PlankSpec, radians: number): PlankSpec {
  const { from, to } = plank;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const reach = distanceBetween(to, from) / 2;
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + radians;
  const end = (units: number): Point =>
    snapPoint(
      plus(middle, { x: units * Math.cos(angle), y: units * Math.sin(angle) }),
      FINEST_UNITS,
    );
  // A plank that turns into a wall is pushed off it, and keeps its length.
  return withEnds(plank, slid({ from: end(-reach), to: end(reach) }, { x: 0, y: 0 }));
}

function slid({ from, to }: PlankSpec, by: Point): PlankSpec {
  const step = {
    x: clamp(by.x, -Math.min(from.x, to.x), AREA.width - Math.max(from.x, to.x)),
    y: clamp(by.y, -Math.min(from.y, to.y), AREA.height - Math.max(from.y, to.y)),
  };
  return { from: inStall(plus(from, step)), to: inStall(plus(to, step)) };
}

function movedAlongOrbit(peg: PegSpec, way: number): PegSpec {
  if (!peg.orbit) return peg;
  const notch = (Math.round(peg.orbit.phase * TURNS_PER_LAP) + way + TURNS_PER_LAP) % TURNS_PER_LAP;
  return { ...peg, orbit: { ...peg.orbit, phase: notch / TURNS_PER_LAP } };
}

function plus(point: Point, by: Point): Point {
  return { x: point.x + by.x, y: point.y + by.y };
}

function inStall({ x, y }: Point): Point {
  return { x: clamp(x, ...RANGES.x), y: clamp(y, ...RANGES.y) };
}
