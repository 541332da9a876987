import type { PodBoard } from '../../../shared/games/pod-chase/board';
import { counted } from '../../ui/phrases';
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

// A longer list is still being read out when the next turn is played.
const PODS_ANNOUNCED = 4;

/** The board in words, for a screen reader: the player, and where the nearest pods go next. */
export function announce({ player, pods }: PodBoard): string {
  const stepsTo = ({ x, y }: PodBoard['player']): number =>
    Math.abs(x - player.x) + Math.abs(y - player.y);
  const nearest = [...pods.moveAll()]
    .sort((one, other) => stepsTo(one) - stepsTo(other))
    .slice(0, PODS_ANNOUNCED)
    .map(({ x, y, direction }) => `${x}, ${y} going ${direction}`);
  const next = nearest.length > 0 ? `, next at ${nearest.join('; ')}` : '';
  return `You are at ${player.x}, ${player.y}. ${counted(pods.size, 'pod')}${next}.`;
}
