import { Refusal } from '../refusal';
import { printable } from '../text/printable';
import { hashBytes } from './checksum';
import { modeKey, type GameId } from './game';

/** The longest name of a challenge, in Unicode code points. */
export const CHALLENGE_NAME_LIMIT = 60;

/** A scored mode and a name. It is the same round for everyone, on any machine. */
export interface Challenge extends Pick<GameId, 'game' | 'mode'> {
  /** As {@link toChallengeName} spells it. */
  readonly name: string;
}

/** What a round says of the challenge that it is a try at. */
export interface ChallengeTry {
  readonly name: string;
  /** 1 for a player's first try; null if a file does not say. */
  readonly attempt: number | null;
  /** Whether its installation had never seen the seed. No other try counts for the top 10. */
  readonly unseen: boolean;
}

/** A challenge's name, however it was typed. Refuses an empty one, and one past the limit. */
export function toChallengeName(text: string): string {
  const folded = text.normalize('NFKC').toLowerCase();
  const words = folded.split(/\p{White_Space}+/u).map(printable);
  // Some letters compose only in lower case, and a name must not change when it is read again.
  const name = words.filter(Boolean).join(' ').normalize('NFKC');
  if (name === '') throw new Refusal('A challenge needs a name.');
  if (Array.from(name.slice(0, 4 * CHALLENGE_NAME_LIMIT)).length <= CHALLENGE_NAME_LIMIT)
    return name;
  throw new Refusal(`A challenge’s name has at most ${CHALLENGE_NAME_LIMIT} characters.`);
}

/** Names a challenge: `boxball/classic/friday club`. */
export function challengeKey(challenge: Challenge): string {
  return `${modeKey(challenge)}/${challenge.name}`;
}

/** The seed that everyone plays a challenge on. */
export function seedOf(challenge: Challenge): number {
  return hashBytes(new TextEncoder().encode(challengeKey(challenge)));
}

/** The challenge that a try in a mode belongs to. */
export function challengeOf({ game, mode }: GameId, { name }: ChallengeTry): Challenge {
  return { game, mode, name };
}
