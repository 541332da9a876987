import type { Script } from '../../shared/engine/echo/script';
import type { Brush } from '../drawing/brush';

/** What a solver makes of the selves that have been recorded. */
export type Finding =
  | { readonly kind: 'on-track'; readonly win: readonly Script[] }
  /** `self` is the first that must change, and `win` keeps those before it. */
  | { readonly kind: 'redo'; readonly self: number; readonly win: readonly Script[] }
  /** A player's level may have no win at its par at all. */
  | { readonly kind: 'no-win' }
  | { readonly kind: 'unknown' };

/** One self's part in a win, which a hint shows. */
export interface Route<Self = unknown> {
  /** The first self has index 0. */
  readonly self: number;
  /** Its pose at each tick, from 0. */
  readonly poses: readonly Self[];
}

/** What an echo mode can do for its player beyond the lanes. */
export interface EchoAids<State = unknown, Self = unknown> {
  /** Whether each self presses once, so that its press can be dragged along its lane. */
  readonly movableDrops?: boolean;
  /** Whether the selves so far can still win at par. `signal` stops the search. */
  check?(state: State, signal: AbortSignal): Promise<Finding>;
  /** The cause in a sentence, if a state is a paradox. */
  paradox?(state: State): string | null;
  /** Draws the route that a hint shows. */
  drawRoute?(brush: Brush, state: State, route: Route<Self>): void;
}
