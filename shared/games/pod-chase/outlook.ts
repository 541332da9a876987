import type { Pod } from './pod';
import { HEADINGS, shadeOf, walk, type BoardSquare } from './square';

/**
 * What the player can do about a pod in the coming turn.
 *
 * A pod keeps to one shade of square and each step changes the player's, so a step can land on a
 * given pod only every other turn: it is `in-step` on those turns and `out-of-step` on the others.
 * Walking into a wall changes the rhythm. A pod is `in-reach` when some move catches it now.
 */
export type Outlook = 'in-reach' | 'in-step' | 'out-of-step';

/** The outlook for a pod, with the player on a square. */
export function outlookFor(pod: Pod, player: BoardSquare): Outlook {
  const next = pod.move();
  if (HEADINGS.some((heading) => next.equals(walk(player, heading)))) return 'in-reach';
  return isInStep(pod, player, 1) ? 'in-step' : 'out-of-step';
}

/** Whether the player is on a pod's shade of square after so many steps. */
export function isInStep(pod: Pod, player: BoardSquare, steps: number): boolean {
  return (shadeOf(pod) === shadeOf(player)) === (steps % 2 === 0);
}
