import { FRAMES_PER_SECOND } from '../../../engine/game';
import type { Point } from '../../../engine/geometry';
import { clamp, cos, DEGREE, lerp, sin } from '../../../engine/maths';
import { Plank } from '../obstacles';
import type { Cord, Gate, Pocket, Swing } from './parts';

const SWING_FRAMES = 14;
const TRAIN_UNITS_PER_SECOND = 60;

/** How one cord stands. */
export interface CordState {
  readonly pulled: boolean;
  /** How much longer a bell will keep it pulled. */
  readonly ringFrames: number;
  /** How far its gates have swung, in frames. */
  readonly swing: number;
  /** For how long it has been pulled in all. */
  readonly pulledFrames: number;
}

/** Every cord, by name. */
export type Cords = Readonly<Record<Cord, CordState>>;

const SLACK: CordState = { pulled: false, ringFrames: 0, swing: 0, pulledFrames: 0 };

/** The cords as a loop begins. */
export const SLACK_CORDS: Cords = { heart: SLACK, moon: SLACK, diamond: SLACK, clover: SLACK };

/** A cord one frame later, if something `holds` it and a bell has just rung for `rungFrames`. */
export function tug(cord: CordState, holds: boolean, rungFrames: number): CordState {
  const ringFrames = Math.max(cord.ringFrames - 1, rungFrames);
  const pulled = holds || ringFrames > 0;
  if (!pulled && cord.swing === 0) return cord;
  return {
    pulled,
    ringFrames,
    swing: clamp(cord.swing + (pulled ? 1 : -1), 0, SWING_FRAMES),
    pulledFrames: cord.pulledFrames + (pulled ? 1 : 0),
  };
}

/** How far a cord's gates have swung, from 0 to 1. */
export function swingShare({ swing }: CordState): number {
  return swing / SWING_FRAMES;
}

/** The plank that a gate is when it has swung by a share of its way. */
export function gatePlank({ x, y, length, tail, angles }: Gate, share: number): Plank {
  const angle = lerp(angles[0], angles[1], share) * DEGREE;
  const [across, down] = [cos(angle), sin(angle)];
  const tip = { x: x + across * length, y: y + down * length };
  const heel = { x: x - across * tail, y: y - down * tail };
  return down < 0 ? new Plank(tip, heel) : new Plank(heel, tip);
}

/** Every plank that a gate can be, by its cord's `swing`. */
export function swingOf(gate: Gate): Swing {
  const planks = Array.from({ length: SWING_FRAMES + 1 }, (_, swing) =>
    gatePlank(gate, swing / SWING_FRAMES),
  );
  return { cord: gate.cord, planks };
}

/** The middle of a pocket's mouth, which only rails can move. */
export function mouthOf(pocket: Pocket, cords: Cords): Point {
  if (pocket.kind !== 'crate' || !pocket.rails) return pocket;
  const { cord, length } = pocket.rails;
  const run = (cords[cord].pulledFrames * TRAIN_UNITS_PER_SECOND) / FRAMES_PER_SECOND;
  return { x: pocket.x + Math.min(run, length), y: pocket.y };
}
