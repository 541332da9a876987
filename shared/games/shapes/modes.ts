import type { Game } from '../../engine/game';
import { CUSTOM } from './custom';
import { FIT } from './fit';
import { STUDIO } from './studio';

/** The modes of Shapes. */
export const SHAPES_MODES: readonly Game[] = [FIT, STUDIO, CUSTOM];
