import { FIRST_PLAYER, type PlayerId } from './engine/history/identity';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { nameKey } from './text/player-name';

/** The most players that can be added to one installation. */
export const PLAYER_LIMIT = 100;

/** Everyone who plays on an installation, oldest first, and whose turn it is. It is never empty. */
export interface Roster {
  readonly playing: PlayerId;
  readonly players: Readonly<Record<PlayerId, Settings>>;
}

/** What a new installation starts with. */
export const FIRST_ROSTER: Roster = {
  playing: FIRST_PLAYER,
  players: { [FIRST_PLAYER]: DEFAULT_SETTINGS },
};

/** The settings of whoever is playing. */
export function settingsOf({ playing, players }: Roster): Settings {
  return players[playing] ?? DEFAULT_SETTINGS;
}

/** Some players as a roster. If the one who was `playing` is not among them, the oldest plays. */
export function toRoster(players: Roster['players'], playing: PlayerId): Roster {
  const [oldest] = Object.keys(players);
  if (oldest === undefined) return FIRST_ROSTER;
  return { playing: Object.hasOwn(players, playing) ? playing : oldest, players };
}

/** Changes some of a player's settings. One who is not on the roster joins it. */
export function withSettings(roster: Roster, id: PlayerId, change: Partial<Settings>): Roster {
  const settings = { ...DEFAULT_SETTINGS, ...roster.players[id], ...change };
  return { ...roster, players: { ...roster.players, [id]: settings } };
}

/** Gives a player the turn. The sound stays as it is, since the room has not changed. */
export function withTurn(roster: Roster, id: PlayerId): Roster {
  const { volume, muted } = settingsOf(roster);
  return { ...withSettings(roster, id, { volume, muted }), playing: id };
}

/** The roster less one player. */
export function without({ players, playing }: Roster, id: PlayerId): Roster {
  const others = Object.entries(players).filter(([other]) => other !== id);
  return toRoster(Object.fromEntries(others), playing);
}

/** The player of a name, whatever its case. */
export function playerNamed({ players }: Roster, name: string): PlayerId | undefined {
  return Object.entries(players).find(([, player]) => nameKey(player.name) === nameKey(name))?.[0];
}
