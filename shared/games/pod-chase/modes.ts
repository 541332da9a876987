import type { Game } from '../../engine/game';
import { classic } from './classic';

/** The modes of Pod Chase. */
export const POD_CHASE_MODES: readonly Game[] = [classic];
