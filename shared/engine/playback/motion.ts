import type { Point } from '../geometry';

/** One thing that a key, a button or the pointer did. */
export type Motion =
  | { readonly type: 'down' | 'up' | 'fire' | 'repeat'; readonly action: string }
  | { readonly type: 'point'; readonly pointer: Point | null };

/** What can be asked of the motions that wait for their frame. */
export interface WaitingMotions {
  readonly hasTurn: boolean;
  readonly hasPressed: boolean;
  readonly hasPointed: boolean;
}
