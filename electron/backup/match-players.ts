import { FIRST_PLAYER, type PlayerId } from '../../shared/engine/history/identity';
import { playerNamed, type Roster } from '../../shared/roster';
import { isUnnamed } from '../../shared/text/player-name';
import { sha256 } from './archive';

/** The players of one installation, and its key. */
interface Installation {
  readonly roster: Roster;
  readonly key: string;
}

/** Gives the id here of a player in a backup. */
export type PlayerMatch = (theirs: PlayerId) => PlayerId;

const DERIVED_ID_LENGTH = 32;

/**
 * Decides who here each of a backup's players is: the one with the same id, or else the same name,
 * or else, between two first players of whom one has no name yet, that one. Anybody left is new.
 * The answer is the same once they have joined, so a backup can be restored twice.
 */
export function matchPlayers(ours: Installation, theirs: Installation): PlayerMatch {
  if (ours.key !== '' && ours.key === theirs.key) return (id) => id;
  // Every installation has a first player, so that id says nothing of who they are.
  const stranger = sha256(`first player of ${theirs.key}`).slice(0, DERIVED_ID_LENGTH);
  const asNewcomer: PlayerMatch = (id) => (id === FIRST_PLAYER ? stranger : id);
  const ourFirst = ours.roster.players[FIRST_PLAYER];
  const rules: ((id: PlayerId, name: string) => PlayerId | undefined)[] = [
    (id) => Object.keys(ours.roster.players).find((own) => own === asNewcomer(id)),
    (_, name) => playerNamed(ours.roster, name),
    (id, name) =>
      id === FIRST_PLAYER && ourFirst && [ourFirst.name, name].some(isUnnamed) ? id : undefined,
  ];

  const matches = new Map<PlayerId, PlayerId>();
  for (const rule of rules) {
    for (const [id, { name }] of Object.entries(theirs.roster.players)) {
      const match = matches.has(id) ? undefined : rule(id, name);
      if (match && ![...matches.values()].includes(match)) matches.set(id, match);
    }
  }
  return (id) => matches.get(id) ?? asNewcomer(id);
}
