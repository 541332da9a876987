import { itemAt } from '../item-at';
import type { Script } from './script';
import type { Tape } from './tape';

/** What every echo stage has. A game adds its own layout. */
export interface LoopStage {
  readonly name: string;
  /** One sentence that is shown from the start, on a stage that brings in something new. */
  readonly lesson?: string;
  /** One sentence that is offered after some failed tries. */
  readonly hint: string;
  /** How long a loop lasts, in frames or turns. */
  readonly ticks: number;
  /** A script for each self. Their number is the stage's par. */
  readonly solution: readonly Script[];
  /** The par of a player's level, which has no solution. Null if its author declared none. */
  readonly par?: number | null;
}

/** A loop that is over, as the self who played it will repeat it. */
export interface Echo<Self = unknown, World = unknown> {
  /** The round's frame at which that loop was at tick 0. */
  readonly start: number;
  /** Its pose at each tick, from 0. */
  readonly poses: readonly Self[];
  /** The world as that loop left it. Kept only for rules that carry something over. */
  readonly left?: World;
}

/** A round of an echo mode. */
export interface LoopState<Stage extends LoopStage = LoopStage, World = unknown, Self = unknown> {
  readonly stage: Stage;
  /** The selves of earlier loops, oldest first. */
  readonly echoes: readonly Echo<Self, World>[];
  /** The round's frame at which this loop is at tick 0. */
  readonly start: number;
  /** On the clock, how many frames are left of the return to tick 0. */
  readonly returning: number;
  /** How many frames or turns of this loop have been played. */
  readonly tick: number;
  readonly world: World;
  /** Each self's pose now: the echoes, then the live one. */
  readonly selves: readonly Self[];
  /** The live self's poses so far. */
  readonly trail: Tape<Self>;
  /** Whether the pointer has moved since a key last went down. */
  readonly pointing: boolean;
  readonly outcome: 'playing' | 'won' | 'lost';
}

/** Where an echo is, was or will be at a tick of any loop. */
export function poseAt<Self>({ poses }: Echo<Self>, tick: number): Self {
  return itemAt(poses, Math.min(tick, poses.length - 1));
}

/** The fewest selves that are known to win a stage, or null for a level that declares no par. */
export function knownParOf({ par, solution }: LoopStage): number | null {
  return par === undefined ? solution.length : par;
}

/** How many selves may win a stage for three stars: its par, or any number if it has none. */
export function parOf(stage: LoopStage): number {
  return knownParOf(stage) ?? Infinity;
}

/** The stars that a round has won: three at par, two with one self more, and else one. */
export function starsOf({ outcome, selves, stage }: LoopState): number {
  if (outcome !== 'won') return 0;
  return Math.max(1, 3 - Math.max(0, selves.length - parOf(stage)));
}
