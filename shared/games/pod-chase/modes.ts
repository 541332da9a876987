import type { Game } from '../../engine/game';
import { classic } from './classic';
import { custom } from './custom';
import { echoCustom } from './echo/custom';
import { echo } from './echo/rules';
import { par } from './par';

/** The modes of Pod Chase. */
export const POD_CHASE_MODES: readonly Game[] = [classic, par, echo, custom, echoCustom];
