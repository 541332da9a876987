import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { FIRST_PLAYER, type PlayerId } from '../engine/history/identity';
import { PLAYER_LIMIT, playerNamed, withSettings, type Household } from '../household';
import { Refusal } from '../refusal';
import { DEFAULT_SETTINGS } from '../settings';
import type { Entry } from '../store/ledger/entry';
import type { Ledger } from '../store/ledger/ledger';
import { merge } from '../store/settings/merge-settings';
import { isUnnamed } from '../text/player-name';
import { t } from '../text/translate';

const DERIVED_ID_LENGTH = 32;

/** The players of one installation, and its key, which is empty if it has none. */
export interface Installation {
  readonly household: Household;
  readonly key: string;
}

/** Who here each of a backup's players is. */
export interface PlayerMatch {
  readonly idOf: (theirs: PlayerId) => PlayerId;
  /** The entries by which they are known the next time, whatever their names are by then. */
  readonly entries: readonly Entry[];
}

/**
 * A backup's player is the one here with the same id; or else the one that they were restored to
 * before; or else the one with the same name; or else, between two first players of whom one has no
 * name yet, that one. Anybody left is new.
 */
export function matchPlayers(
  ours: Installation,
  theirs: Installation,
  ledger: Ledger,
): PlayerMatch {
  if (ours.key !== '' && ours.key === theirs.key) return { idOf: (id) => id, entries: [] };
  const { players } = ours.household;
  // Every installation has a first player, so that id says nothing of who they are.
  const origin = theirs.key || theirs.household.players[FIRST_PLAYER]?.name;
  const stranger = bytesToHex(sha256(`first player of ${origin}`)).slice(0, DERIVED_ID_LENGTH);
  const asNewcomer = (id: PlayerId): PlayerId => (id === FIRST_PLAYER ? stranger : id);
  const rules: ((id: PlayerId, name: string) => PlayerId | null | undefined)[] = [
    asNewcomer,
    (id) => ledger.all('aliases').find(({ subject }) => subject === asNewcomer(id))?.player,
    (_, name) => playerNamed(ours.household, name),
    (id, name) =>
      id === FIRST_PLAYER && [players[id]?.name ?? '', name].some(isUnnamed) ? id : null,
  ];

  const matches = new Map<PlayerId, PlayerId>();
  for (const rule of rules) {
    for (const [id, { name }] of Object.entries(theirs.household.players)) {
      const match = !matches.has(id) && rule(id, name);
      if (match && Object.hasOwn(players, match) && ![...matches.values()].includes(match))
        matches.set(id, match);
    }
  }
  return {
    idOf: (id) => matches.get(id) ?? asNewcomer(id),
    entries: [...matches]
      .filter(([id, player]) => player !== asNewcomer(id))
      .map(([id, player]) => ({ kind: 'aliases', player, subject: asNewcomer(id), value: true })),
  };
}

/** A household that a backup's players have joined. One who is here keeps every setting that they changed. */
export function admitPlayers(ours: Household, theirs: Household, { idOf }: PlayerMatch): Household {
  const household = Object.entries(theirs.players).reduce((sofar, [id, settings]) => {
    const own = ours.players[idOf(id)];
    if (!own) return withSettings(sofar, idOf(id), settings);
    // Two sets of keys, mixed, could give one key two jobs.
    const { keys } = Object.keys(own.keys).length > 0 ? own : settings;
    return withSettings(sofar, idOf(id), { ...merge(DEFAULT_SETTINGS, own, settings), keys });
  }, ours);
  if (Object.keys(household.players).length <= PLAYER_LIMIT) return household;
  throw new Refusal(t('It would make more than {limit, number} players.', { limit: PLAYER_LIMIT }));
}
