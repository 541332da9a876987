import type { GameView } from './game-view';

/** The view of every mode, in the order of the Arcade screen. */
export const VIEWS: readonly GameView[] = [];
