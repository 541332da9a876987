import { seedOf, type Challenge, type ChallengeTry } from '../engine/history/challenge';
import { modeKey, type GameId } from '../engine/game';
import type { PlayerId } from '../engine/history/identity';

/** One seed of one mode, which is all that a replay from before challenges says of itself. */
interface SeededMode extends Pick<GameId, 'game' | 'mode'> {
  readonly seed: number;
}

/** What one player has had to do with one seed. No field ever goes back, so copies can merge. */
export interface TryRecord extends SeededMode {
  /** Null once that player is removed: the installation has still seen the seed. */
  readonly player: PlayerId | null;
  /** The challenge's; null if the seed was only seen in a replay that names none. */
  readonly name: string | null;
  /** How many tries are used up. Watching uses up the first. */
  readonly attempts: number;
  /** Whether they ever began a try. */
  readonly played: boolean;
  /** Whether they began one on the day that the challenge is named after. */
  readonly onTheDay: boolean;
  /** When it last changed, as an ISO 8601 time. */
  readonly changed: string;
}

/** An installation's records, of all its players. */
export type Tries = readonly TryRecord[];

/** A record which says only that a player knows of a challenge. */
export function blankRecord(challenge: Challenge, player: PlayerId, now: Date): TryRecord {
  const unused = { attempts: 0, played: false, onTheDay: false };
  return { ...challenge, seed: seedOf(challenge), player, ...unused, changed: now.toISOString() };
}

/** Two sets of records as one. Their order does not matter, nor does merging one twice. */
export function mergeTries(ours: Tries, theirs: Tries): Tries {
  const merged = new Map<string, TryRecord>();
  for (const record of [...ours, ...theirs]) {
    const key = `${modeKey(record)}/${record.seed}/${record.player ?? ''}`;
    const known = merged.get(key) ?? record;
    merged.set(key, {
      ...known,
      name: known.name ?? record.name,
      attempts: Math.max(known.attempts, record.attempts),
      played: known.played || record.played,
      onTheDay: known.onTheDay || record.onTheDay,
      changed: known.changed > record.changed ? known.changed : record.changed,
    });
  }
  return [...merged.values()];
}

/** The records after a player is removed. The seeds that they saw stay seen. */
export function withoutPlayer(tries: Tries, player: PlayerId): Tries {
  const nobodys = { player: null, played: false, onTheDay: false };
  return mergeTries(
    tries.map((record) => (record.player === player ? { ...record, ...nobodys } : record)),
    [],
  );
}

/** A player's record of a challenge, if they have one. */
export function recordOf(tries: Tries, challenge: Challenge, player: PlayerId): TryRecord | null {
  return recordsOf(tries, challenge).find((record) => record.player === player) ?? null;
}

/** What a player's next try at a challenge would be. */
export function nextTry(
  tries: Tries,
  challenge: Challenge,
  player: PlayerId,
): ChallengeTry & { readonly attempt: number } {
  return {
    name: challenge.name,
    attempt: (recordOf(tries, challenge, player)?.attempts ?? 0) + 1,
    unseen: recordsOf(tries, challenge).every(({ attempts }) => attempts === 0),
  };
}

function recordsOf(tries: Tries, challenge: Challenge): Tries {
  const seed = seedOf(challenge);
  return tries.filter((record) => record.seed === seed && modeKey(record) === modeKey(challenge));
}
