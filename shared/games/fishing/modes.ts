import type { Game } from '../../engine/game';
import { classic } from './classic';
import { wild1, wild2 } from './wild';

/** Every mode of Fishing, under every rules version. */
export const FISHING_MODES: readonly Game[] = [classic, wild1, wild2];
