import { boardOf, type PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import { searchRoute } from '../../../../shared/games/pod-chase/solver';
import type { Heading } from '../../../../shared/games/pod-chase/square';
import { checkLevel } from '../../../../shared/levels/check-level';
import { inSlices } from '../../../services/slices';
import type { Review } from '../../level-editor';

const routes = new WeakMap<PodChaseLevel, readonly Heading[]>();

/** Checks a level and finds its par, breathing after each turn of the search. */
export async function review(level: PodChaseLevel, breathe: () => Promise<void>): Promise<Review> {
  const findings = checkLevel('pod-chase', level);
  if (findings.some(({ severity }) => severity === 'error')) return { findings, summary: '' };
  const route = await inSlices(searchRoute(boardOf(level)), breathe);
  routes.set(level, route);
  return { findings, summary: `Par ${route.length}` };
}

/** A shortest route through a level, once a review has found it. It never searches. */
export function knownRoute(level: PodChaseLevel): readonly Heading[] | undefined {
  return routes.get(level);
}
