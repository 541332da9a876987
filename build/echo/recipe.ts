import type { ChapterRule } from '../../shared/games/pod-chase/echo/chapters';
import type { PodTraits } from '../../shared/games/pod-chase/echo/level';

/** What to climb towards. */
export interface Recipe {
  readonly par: number;
  /** The rules that a level must need. */
  readonly rules: readonly ChapterRule[];
  /** How many turns an obstacle among them must cost, if not the usual two. */
  readonly obstacleMargin?: number;
  /** The least and the most turns of its quickest win. */
  readonly turns: readonly [least: number, most: number];
  /** Boards to choose from, as columns and rows. */
  readonly sizes: readonly (readonly [columns: number, rows: number])[];
  /** How many squares may be anything but wall. The fewer, the faster the search. */
  readonly mostOpen?: number;
  /** The parts that it may have besides the start, the first pod and walls, each as often as here. */
  readonly parts: string;
  /** What its pods are, if not plain. */
  readonly pod?: Partial<PodTraits>;
  /** Whether to make it tricky and leave it no turn to spare, and not just to make it rich. */
  readonly tricky?: boolean;
  /** How many edits are tried after the first level that will do, to find a richer one. */
  readonly polish: number;
}

/** What to dig for. Its rules are all means, and all of its `polish` goes on depth. */
export interface DigRecipe extends Omit<Recipe, 'turns'> {
  readonly mostOpen: number;
  /** How many pods there are. If there are several, they are twins. */
  readonly twins: number;
  /** How many moments a board may have: a power of two. The fewer, the faster the search. */
  readonly mostMoments: number;
  /** How many turns a loop has beyond those of the quickest win. */
  readonly spareTurns: number;
  /** What a level's depth gains from each halving of the share of moments that win. */
  readonly rarityWeight: number;
}
