import type { Game } from '../../engine/game';
import { classic } from './classic';
import { wild } from './wild';

/** Every mode of Fishing. */
export const FISHING_MODES: readonly Game[] = [classic, wild];
