import type { Game } from '../../engine/game';
import { ARCADE } from './arcade';
import { CLASSIC } from './classic';
import { CUSTOM } from './custom';
import { ECHO } from './echo/mode';

/** The rules of Boxball's modes. */
export const BOXBALL_MODES: readonly Game[] = [CLASSIC, ARCADE, ECHO, CUSTOM];
