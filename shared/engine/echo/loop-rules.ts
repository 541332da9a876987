import { FRAMES_PER_SECOND, type Game, type JsonObject, type Step } from '../game';
import type { Controls } from '../input';
import type { LoopStage } from './loop-state';

/** A round has at most this many loops, and so this many selves. */
export const MOST_SELVES = 5;

/** The longest that a loop may be at each pace: twenty seconds, or sixteen turns. */
export const MOST_TICKS = { clock: 20 * FRAMES_PER_SECOND, input: 16 };

export type { LoopStage };

/** The outcome of one tick. */
export interface LoopStep<World, Self> extends Step<World> {
  /** Each self's pose, if the world kept some from taking the poses that they were given. */
  readonly selves?: readonly Self[];
}

/**
 * The rules of one loop, for any number of selves. `timeLoop` makes a `Game` of them.
 *
 * A `Self` is one player's pose at one tick: a square, a paddle, a ball let go. Poses are recorded,
 * not inputs, so an echo does what it did whatever has changed around it. Once its recording has
 * run out, it keeps its last pose. The `World` is everything else, and begins afresh in each loop.
 */
export interface LoopRules<Stage extends LoopStage, World, Self> extends Pick<
  Game,
  'id' | 'title' | 'pace' | 'field' | 'actions'
> {
  readonly stages: readonly Stage[];
  /** The world at the start of a loop that has so many selves. */
  begin(stage: Stage, selves: number): World;
  /** That world with whatever outlasts a loop, given the world as the last loop left it. */
  carryOver?(fresh: World, left: World): World;
  /** A self's pose at the start of every loop. The first self has index 0. */
  spawn(stage: Stage, index: number): Self;
  /** The live self's next pose. `world` is as the last tick left it; `echoes` are the new poses. */
  act(
    self: Self,
    controls: Controls,
    world: World,
    stage: Stage,
    tick: number,
    echoes: readonly Self[],
  ): Self;
  /** The world after a tick (the first is 1), given each self's new pose, oldest first. */
  step(world: World, selves: readonly Self[], stage: Stage, tick: number): LoopStep<World, Self>;
  isWon(world: World, stage: Stage): boolean;
  /** Whether the round is lost at once, as it is by a paradox. */
  isLost?(world: World, stage: Stage): boolean;
  /** Whether a win is certain and only being shown. Nothing ends the loop until `isWon`. */
  isClinched?(world: World, stage: Stage): boolean;
  /** Whether nothing more can happen, which ends the loop before its time. */
  isSpent?(world: World, stage: Stage): boolean;
  /** What `state` prints besides the loop's own fields. */
  describe(world: World, stage: Stage): JsonObject;
  /** One entry of `selves` in what `state` prints. */
  describeSelf(self: Self): JsonObject;
  fingerprint(world: World, selves: readonly Self[]): readonly number[];
}
