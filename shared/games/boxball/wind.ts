import { FRAMES_PER_SECOND } from '../../engine/game';
import { cos, sin, TAU } from '../../engine/maths';

/** A band of moving air across the whole area, as a level holds it. */
export interface WindSpec {
  readonly top: number;
  readonly bottom: number;
  /** Units a second at full strength, positive to the right. */
  readonly strength: number;
  /** How long a gusting wind takes to turn round and back again. A steady one has none. */
  readonly gustSeconds?: number;
}

/** A wind that blows. */
export class Wind implements WindSpec {
  constructor(
    readonly top: number,
    readonly bottom: number,
    readonly strength: number,
    readonly gustSeconds?: number,
  ) {}

  /** Whether it blows at a height. */
  reaches(y: number): boolean {
    return y >= this.top && y < this.bottom;
  }

  /** Units a second, in a frame. */
  speedAt(frame: number): number {
    if (this.gustSeconds === undefined) return this.strength;
    return this.strength * cos((TAU * frame) / FRAMES_PER_SECOND / this.gustSeconds);
  }

  /** How far it has carried the air by a frame. */
  driftAt(frame: number): number {
    const seconds = frame / FRAMES_PER_SECOND;
    if (this.gustSeconds === undefined) return this.strength * seconds;
    return (this.strength * this.gustSeconds * sin((TAU * seconds) / this.gustSeconds)) / TAU;
  }
}
