import { Dice } from '../../shared/engine/dice';
import type { RecentEvent } from '../../shared/engine/scene';

/** Dice for an event's particles: the same each time it is drawn, and apart from the round's luck. */
export function diceFor({ frame, x, y }: RecentEvent): Dice {
  return new Dice((Math.imul(frame, 7919) + Math.round(x) * 104_729 + Math.round(y) * 31) >>> 0);
}
