import { MOST_TICKS } from '../../../engine/echo/loop-rules';
import type { Script } from '../../../engine/echo/script';
import { FRAMES_PER_SECOND } from '../../../engine/game';
import type { Point, Rect } from '../../../engine/geometry';
import type { Plank } from '../obstacles';
import { buildPlank } from '../stage';
import { swingOf } from './cords';
import { DROP_Y } from './parts';
import type {
  Bell,
  Bucket,
  Cannon,
  Cord,
  Crate,
  EchoStage,
  Fan,
  Gate,
  Hat,
  Spring,
  Target,
} from './parts';

// Short ways to write down the parts of a stage.

type Pair = readonly [x: number, y: number];

const FLOOR_CRATE_Y = 360;

/** A stage with the longest loop, which leaves time to think. It ends sooner once all is at rest. */
export function stage(
  layout: Omit<EchoStage, 'ticks' | 'gates' | 'receivers' | 'fans' | 'crates'>,
): EchoStage {
  const { parts } = layout;
  return {
    ...layout,
    ticks: MOST_TICKS.clock,
    gates: parts.filter((part) => part.kind === 'gate').map(swingOf),
    receivers: parts.filter((part) => part.kind !== 'gate' && part.kind !== 'fan'),
    fans: parts.filter((part) => part.kind === 'fan'),
    crates: parts.filter((part) => part.kind === 'crate'),
  };
}

/** Planks from each corner to the next. */
export function planks(first: Pair, ...corners: readonly Pair[]): Plank[] {
  return corners.map((corner, index) =>
    buildPlank({ from: point(corners[index - 1] ?? first), to: point(corner) }),
  );
}

/** A crate, on the floor unless it is given a height. */
export function crate(x: number, y = FLOOR_CRATE_Y): Crate {
  return { kind: 'crate', x, y };
}

/** A crate on rails. */
export function wagon(x: number, cord: Cord, length: number): Crate {
  return { ...crate(x), rails: { cord, length } };
}

/** A bucket, with a bottom that opens if it has a `spill`. */
export function bucket(at: Pair, cord: Cord, spill?: Cord): Bucket {
  return { kind: 'bucket', ...point(at), cord, ...(spill && { spill }) };
}

/** A bell that rings for some seconds. */
export function bell(at: Pair, cord: Cord, seconds: number): Bell {
  return { kind: 'bell', ...point(at), cord, frames: Math.round(seconds * FRAMES_PER_SECOND) };
}

/** A target. */
export function target(at: Pair, cord: Cord): Target {
  return { kind: 'target', ...point(at), cord };
}

/** A cannon. */
export function cannon(at: Pair, cord: Cord, velocity: Pair): Cannon {
  return { kind: 'cannon', ...point(at), cord, velocity: point(velocity) };
}

/** A hat, and where it lets a ball out. */
export function hat(at: Pair, exit: Pair): Hat {
  return { kind: 'hat', ...point(at), exit: point(exit) };
}

/** A spring. */
export function spring(at: Pair, velocity: Pair): Spring {
  return { kind: 'spring', ...point(at), velocity: point(velocity) };
}

/** A plank that is hinged at one end. */
export function gate(hinge: Pair, cord: Cord, length: number, angles: Gate['angles']): Gate {
  return { kind: 'gate', ...point(hinge), cord, length, tail: 0, angles };
}

/** A plank that is hinged in its middle. */
export function seesaw(hinge: Pair, cord: Cord, arm: number, angles: Gate['angles']): Gate {
  return { ...gate(hinge, cord, arm, angles), tail: arm };
}

/** A fan, and the area between two corners that it blows through. */
export function fan(at: Pair, cord: Cord, [x, y]: Pair, [right, bottom]: Pair, speed: number): Fan {
  const area: Rect = { x, y, width: right - x, height: bottom - y };
  return { kind: 'fan', ...point(at), cord, area, speed };
}

/** A self that drops its ball at a place, so many seconds into the loop. */
export function drop(x: number, seconds: number): Script {
  const at = Math.round(seconds * FRAMES_PER_SECOND);
  return [
    { at: 1, pointer: { x, y: DROP_Y } },
    { at, held: ['press'] },
  ];
}

function point([x, y]: Pair): Point {
  return { x, y };
}
