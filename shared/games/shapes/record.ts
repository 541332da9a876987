import type { JsonObject } from '../../engine/game';
import type { Shape, ShapeKind } from '../../shapes/shape';

/** The kinds, in the order of the studio's buttons. */
export const KINDS: readonly ShapeKind[] = ['square', 'rectangle', 'circle', 'triangle', 'pie'];

/** A shape as the `state` command prints it. */
export function describeShape({ kind, x, y, rotation, width, height }: Shape): JsonObject {
  return { kind, x, y, rotation, width, height };
}

/** A shape as a checksum covers it. */
export function fingerprintShape({ kind, x, y, rotation, width, height }: Shape): number[] {
  return [KINDS.indexOf(kind), x, y, rotation, width, height];
}
