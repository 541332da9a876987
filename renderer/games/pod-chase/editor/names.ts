import { msg, t } from '../../../../shared/text/translate';
import type { Direction } from '../../../../shared/games/pod-chase/pod';

const FLIGHTS: Readonly<Record<Direction, string>> = {
  NE: msg('Pod flying up and right'),
  SE: msg('Pod flying down and right'),
  SW: msg('Pod flying down and left'),
  NW: msg('Pod flying up and left'),
};

/** What a pod is called that flies in a direction. */
export function flyingPodName(direction: Direction): string {
  return t(FLIGHTS[direction]);
}
