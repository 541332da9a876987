import type { GameView } from '../game-view';
import { CUSTOM_VIEW, FIT_VIEW } from './fit-view';
import { STUDIO_VIEW } from './studio-view';

/** The views of the modes of Shapes. */
export const SHAPES_VIEWS: readonly GameView[] = [FIT_VIEW, STUDIO_VIEW, CUSTOM_VIEW];
