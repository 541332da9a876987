import type { GameView } from '../game-view';
import { CLASSIC_VIEW } from './classic-view';
import { ECHO_CUSTOM_VIEW } from './echo/custom-view';
import { ECHO_VIEW } from './echo/view';
import { CUSTOM_VIEW, PAR_VIEW } from './par-view';

/** The views of Pod Chase's modes. */
export const POD_CHASE_VIEWS: readonly GameView[] = [
  CLASSIC_VIEW,
  PAR_VIEW,
  ECHO_VIEW,
  CUSTOM_VIEW,
  ECHO_CUSTOM_VIEW,
];
