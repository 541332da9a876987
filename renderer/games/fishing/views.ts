import type { GameView } from '../game-view';
import { CLASSIC_VIEW } from './classic-view';
import { WILD_1_VIEW, WILD_2_VIEW } from './wild-view';

/** The view of every mode of Fishing, under every rules version. */
export const FISHING_VIEWS: readonly GameView[] = [CLASSIC_VIEW, WILD_1_VIEW, WILD_2_VIEW];
