import type { GameView } from '../game-view';
import { LEGEND } from './legend';
import { VOICE } from './voice';

/** What the modes' views have alike. */
export const COMMON_VIEW: Pick<GameView, 'starts' | 'keys' | 'buttons' | 'voice' | 'legend'> = {
  starts: 'at-once',
  keys: {
    N: { label: 'Move north', codes: ['ArrowUp', 'KeyW'] },
    S: { label: 'Move south', codes: ['ArrowDown', 'KeyS'] },
    E: { label: 'Move east', codes: ['ArrowRight', 'KeyD'] },
    W: { label: 'Move west', codes: ['ArrowLeft', 'KeyA'] },
  },
  buttons: [
    { action: 'N', label: 'N', bearing: 'north' },
    { action: 'S', label: 'S', bearing: 'south' },
    { action: 'E', label: 'E', bearing: 'east' },
    { action: 'W', label: 'W', bearing: 'west' },
  ],
  voice: VOICE,
  legend: LEGEND,
};
