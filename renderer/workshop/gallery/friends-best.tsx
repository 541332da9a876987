import { Play } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { outcomeOf } from '../../../shared/challenges/judge';
import { compareOutcomes } from '../../../shared/challenges/standings';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { levelKey } from '../../../shared/levels/level-key';
import type { PackEntry } from '../../../shared/levels/pack';
import type { FriendsBest } from '../../../shared/store/tables/table-rows';
import { isUnnamed } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { useLoadedWithTables } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { outcomeText } from '../../wording/phrases';
import { playProof } from '../proofs';

interface Props {
  readonly kind: string;
  readonly entry: PackEntry;
}

/** A round that a friend sent in on a level, if it beats both the level's proof and the player's best. */
export function FriendsBestLine({ kind, entry }: Props): ReactNode {
  const { opener } = useServices();
  const load = useCallback(
    async (services: Services) => ({ entry, best: await findBetter(services, kind, entry) }),
    [kind, entry],
  );
  const loaded = useLoadedWithTables(load);
  if (loaded?.entry !== entry || !loaded.best) return null;
  const { name, file } = loaded.best;
  const outcome = outcomeText(loaded.best);
  return (
    <p className="friends-best row">
      <span className="clipped">
        {isUnnamed(name)
          ? t('A friend did better: {outcome}.', { outcome })
          : t('{name} did better: {outcome}.', { name, outcome })}
      </span>
      <button className="small" onClick={() => void opener.watch(file)}>
        <Play />
        {t('Watch')}
      </button>
    </p>
  );
}

async function findBetter(
  { platform, ledger }: Services,
  kind: string,
  entry: PackEntry,
): Promise<FriendsBest | null> {
  const key = levelKey(kind, entry.level);
  const best = await platform.request('tables:friends-best', key);
  if (!best) return null;
  const proof = await playProof(kind, entry);
  const proven = proof && outcomeOf(proof);
  // The player's best is a score or, in Echo, minus the selves.
  const own = ledger.current.best(customModeOf(kind).id, key) ?? -Infinity;
  const beatsOwn = best.win ? -best.win.selves >= own : best.score > own;
  return beatsOwn && (!proven || compareOutcomes(best, proven) < 0) ? best : null;
}
