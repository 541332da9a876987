import type { Point } from '../../../../shared/engine/geometry';
import { clamp } from '../../../../shared/engine/maths';
import type { Breed } from '../../../../shared/games/fishing/breed';
import { easeInOut } from '../../../drawing/easing';

// The head stays level: an image that is not sheared is several times quicker to draw.
const HEAD_SHARE = 0.44;

/** Where a fish is jointed, as shares of its length from the nose. The head is one piece. */
export const JOINTS = [0, HEAD_SHARE, 0.6, 0.74, 0.87, 1] as const;

/** How a fish holds itself at one moment. */
export interface Pose {
  /** How far through a beat of the tail, in radians, and how hard it beats, from 0 to 1. */
  readonly beat: number;
  readonly effort: number;
  /** From 0, still facing left, to 1, having turned to face right. */
  readonly turn: number;
}

// The share of a fish's height that its tail may swing, which is the room that its extent leaves.
const SWING_SHARE = 0.115;
const WAVE_RADIANS = 4.6;
const SWISH_RADIANS = 0.6;
// The tail begins to turn when the head is this far round.
const TURN_LAG = 0.24;

/**
 * Where each joint lies, around the centre of the fish's extent. A wave runs down the body, and in
 * a turn the head goes round first, so the fish curls instead of flipping like a card.
 */
export function bendSpine({ length, height }: Breed, { beat, effort, turn }: Pose): Point[] {
  let [x, before, left, right] = [0, 0, 0, 0];
  const joints = JOINTS.map((share) => {
    const looseness = effort * clamp((share - HEAD_SHARE) / (1 - HEAD_SHARE), 0, 1) ** 1.2;
    const wave = beat - share * WAVE_RADIANS;
    const turned = easeInOut(clamp(turn * (1 + TURN_LAG) - before * TURN_LAG, 0, 1));
    const yaw = Math.PI * (1 - turned) + looseness * SWISH_RADIANS * Math.cos(wave);
    x -= (share - before) * length * Math.cos(yaw);
    [before, left, right] = [share, Math.min(left, x), Math.max(right, x)];
    return { x, y: looseness * SWING_SHARE * height * Math.sin(wave) };
  });
  return joints.map((joint) => ({ x: joint.x - (left + right) / 2, y: joint.y }));
}
