import type { GameView } from '../game-view';
import { classicView } from './classic-view';
import { podEchoView } from './echo/view';
import { customView, parView } from './par-view';

/** The views of Pod Chase's modes. */
export const POD_CHASE_VIEWS: readonly GameView[] = [classicView, parView, podEchoView, customView];
