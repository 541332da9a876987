import { FIRST_PLAYER, type PlayerId } from './engine/history/identity';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { nameKey } from './text/player-name';

/** The most players that can be added to one installation. */
export const PLAYER_LIMIT = 100;

/** Everyone who plays on an installation, oldest first, and whose turn it is. It is never empty. */
export interface Household {
  readonly playing: PlayerId;
  readonly players: Readonly<Record<PlayerId, Settings>>;
}

/** What a new installation starts with. */
export const FIRST_HOUSEHOLD: Household = {
  playing: FIRST_PLAYER,
  players: { [FIRST_PLAYER]: DEFAULT_SETTINGS },
};

/** The settings of whoever is playing. */
export function settingsOf({ playing, players }: Household): Settings {
  return players[playing] ?? DEFAULT_SETTINGS;
}

/** Some players as a household. If the one who was `playing` is not among them, the oldest plays. */
export function toHousehold(players: Household['players'], playing: PlayerId): Household {
  const [oldest] = Object.keys(players);
  if (oldest === undefined) return FIRST_HOUSEHOLD;
  return { playing: Object.hasOwn(players, playing) ? playing : oldest, players };
}

/** Changes some of a player's settings. One who is not in the household joins it. */
export function withSettings(
  household: Household,
  id: PlayerId,
  change: Partial<Settings>,
): Household {
  const settings = { ...DEFAULT_SETTINGS, ...household.players[id], ...change };
  return { ...household, players: { ...household.players, [id]: settings } };
}

/** Gives a player the turn. The sound stays as it is, since the room has not changed. */
export function withTurn(household: Household, id: PlayerId): Household {
  const { volume, muted } = settingsOf(household);
  return { ...withSettings(household, id, { volume, muted }), playing: id };
}

/** The household less one player. */
export function without({ players, playing }: Household, id: PlayerId): Household {
  const others = Object.entries(players).filter(([other]) => other !== id);
  return toHousehold(Object.fromEntries(others), playing);
}

/** The player of a name, whatever its case. */
export function playerNamed({ players }: Household, name: string): PlayerId | undefined {
  return Object.entries(players).find(([, player]) => nameKey(player.name) === nameKey(name))?.[0];
}
