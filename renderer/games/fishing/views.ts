import type { GameView } from '../game-view';
import { classicView } from './classic-view';
import { wild1View, wild2View } from './wild-view';

/** The view of every mode of Fishing, under every rules version. */
export const FISHING_VIEWS: readonly GameView[] = [classicView, wild1View, wild2View];
