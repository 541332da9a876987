import { useCallback, useMemo } from 'react';
import { useStore } from 'zustand';
import { challengeKey, type Challenge } from '../../shared/engine/history/challenge';
import type { KeptContender } from '../../shared/store/tables/challenge-tables';
import { isUnnamed } from '../../shared/text/player-name';
import { useLoaded } from './use-loaded';
import { useServices, type Services } from './use-services';

/**
 * The rounds on a challenge's table, kept up to date; undefined until they are read. Those that a
 * player here finished before giving a name have it too.
 */
export function useContenders({ game, mode, name }: Challenge): KeptContender[] | undefined {
  const { challenges, settings } = useServices();
  const revision = useStore(challenges.store, (state) => state.revision);
  const players = useStore(settings.roster, (roster) => roster.players);
  const load = useCallback(
    async ({ platform }: Services) => ({
      revision,
      key: challengeKey({ game, mode, name }),
      kept: await platform.request('tables:read', { game, mode, name }),
    }),
    [game, mode, name, revision],
  );
  const loaded = useLoaded(load);
  const kept = loaded?.key === challengeKey({ game, mode, name }) ? loaded.kept : undefined;
  return useMemo(
    () =>
      kept?.map((row) => {
        const name = row.owner !== null && isUnnamed(row.player) && players[row.owner]?.name;
        return name ? { ...row, player: name } : row;
      }),
    [kept, players],
  );
}
