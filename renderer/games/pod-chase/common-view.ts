import { msg } from '../../../shared/text/translate';
import type { GameView } from '../game-view';
import { LEGEND } from './legend';
import { VOICE } from './voice';

/** What the modes' views have alike. */
export const COMMON_VIEW: Pick<GameView, 'starts' | 'keys' | 'buttons' | 'voice' | 'legend'> = {
  starts: 'at-once',
  keys: {
    N: { label: msg('Move north'), codes: ['ArrowUp', 'KeyW'] },
    S: { label: msg('Move south'), codes: ['ArrowDown', 'KeyS'] },
    E: { label: msg('Move east'), codes: ['ArrowRight', 'KeyD'] },
    W: { label: msg('Move west'), codes: ['ArrowLeft', 'KeyA'] },
  },
  buttons: [
    // Translators: North, on a compass. One letter.
    { action: 'N', label: msg('N'), bearing: 'north' },
    // Translators: South, on a compass. One letter.
    { action: 'S', label: msg('S'), bearing: 'south' },
    // Translators: East, on a compass. One letter.
    { action: 'E', label: msg('E'), bearing: 'east' },
    // Translators: West, on a compass. One letter.
    { action: 'W', label: msg('W'), bearing: 'west' },
  ],
  voice: VOICE,
  legend: LEGEND,
};
