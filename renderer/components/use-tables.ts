import { useCallback, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { challengeKey, type Challenge } from '../../shared/engine/history/challenge';
import type { KeptContender } from '../../shared/store/tables/table-rows';
import { isUnnamed } from '../../shared/text/player-name';
import { useLoadedWithTables } from './use-loaded';
import { useServices, type Services } from './use-services';

/** The rounds on each of some tables. */
export type Tables = readonly (readonly KeptContender[])[];

/**
 * The rounds on some challenges' tables, kept up to date; undefined until they are read. Those that a
 * player here finished before giving a name have it too.
 */
export function useTables(challenges: readonly Challenge[]): Tables | undefined {
  const players = useStore(useServices().settings.household, (household) => household.players);
  // Callers make their lists afresh, and an equal one should not be read again.
  const [asked, setAsked] = useState(challenges);
  const isAsked =
    JSON.stringify(asked.map(challengeKey)) === JSON.stringify(challenges.map(challengeKey));
  if (!isAsked) setAsked(challenges);
  const load = useCallback(
    async ({ platform }: Services) => ({
      asked,
      tables: await platform.request('tables:read', asked),
    }),
    [asked],
  );
  const loaded = useLoadedWithTables(load);
  const tables = isAsked && loaded?.asked === asked ? loaded.tables : undefined;
  return useMemo(() => {
    const signed = (row: KeptContender): KeptContender => {
      const name = row.owner !== null && isUnnamed(row.player) && players[row.owner]?.name;
      return name ? { ...row, player: name } : row;
    };
    return tables?.map((rows) => rows.map(signed));
  }, [tables, players]);
}

/** The same for one challenge. */
export function useContenders(challenge: Challenge): readonly KeptContender[] | undefined {
  return useTables([challenge])?.[0];
}
