import type { PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import { searchLevel } from '../../../../shared/games/pod-chase/solver';
import { checkLevel } from '../../../../shared/levels/check-level';
import { t } from '../../../../shared/text/translate';
import { inSlices } from '../../../services/slices';
import type { Review } from '../../level-editor';

/** Checks a level and finds its par, breathing after each turn of the search. */
export async function review(level: PodChaseLevel, breathe: () => Promise<void>): Promise<Review> {
  const findings = checkLevel('pod-chase', level);
  if (findings.some(({ severity }) => severity === 'error')) return { findings, summary: '' };
  const route = await inSlices(searchLevel(level), breathe);
  return {
    findings,
    summary: t('This level’s par is {par, plural, one {# turn} other {# turns}}.', {
      par: route.length,
    }),
  };
}
