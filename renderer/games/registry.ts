import { BOXBALL_VIEWS } from './boxball/views';
import { BREAKOUT_VIEWS } from './breakout/views';
import { FISHING_VIEWS } from './fishing/views';
import type { GameView } from './game-view';
import { POD_CHASE_VIEWS } from './pod-chase/views';
import { SHAPES_VIEWS } from './shapes/views';

/** The view of every mode, in the order of the Arcade screen. */
export const VIEWS: readonly GameView[] = [
  ...BREAKOUT_VIEWS,
  ...POD_CHASE_VIEWS,
  ...BOXBALL_VIEWS,
  ...FISHING_VIEWS,
  ...SHAPES_VIEWS,
];
