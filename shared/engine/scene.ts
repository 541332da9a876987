import type { GameEvent } from './game';
import type { Point } from './geometry';

/** How far back a scene can see, in frames. */
export const SCENE_MEMORY_FRAMES = 90;

/** At `input` pace, how long a frame's glide and flourishes last before the picture is at rest. */
export const SETTLE_SECONDS = 0.5;

/** An event, seen some time after it happened. */
export interface RecentEvent extends GameEvent {
  /** The frame in which it happened. */
  readonly frame: number;
  /** Seconds since then. */
  readonly age: number;
}

/**
 * Everything that a view may draw from. A scene depends only on the line and the moment, so a
 * frame looks the same however it was reached.
 */
export interface Scene<State = unknown> {
  readonly frame: number;
  readonly state: State;
  /** The state one frame earlier. */
  readonly previous: State;
  /**
   * How far the picture has come from `previous` (0) to `state` (1). On the clock that takes one
   * frame; at `input` pace it takes `SETTLE_SECONDS`, or less if the next frame cuts it short.
   */
  readonly blend: number;
  /** The round's own time, blend included, for anything that sways or twinkles on the clock. */
  readonly seconds: number;
  /**
   * Oldest first. On the clock, those of the last `SCENE_MEMORY_FRAMES`; at `input` pace, those of
   * this frame, until it has settled.
   */
  readonly events: readonly RecentEvent[];
  /** Where the pointer was in this frame. */
  readonly pointer: Point | null;
  /** Only while a win is being shown again, when advice to the player has no place. */
  readonly encore?: true;
  /** The state up to `SCENE_MEMORY_FRAMES` earlier, for trails. */
  past(frames: number): State;
}
