import { Refusal } from '../../refusal';
import { printable } from '../../text/printable';
import { t } from '../../text/translate';
import { modeKey, type GameId } from '../game';
import { hashBytes } from './checksum';

/** The longest name of a challenge, in Unicode code points. */
const CHALLENGE_NAME_LIMIT = 60;

const BYTE_ORDER_MARK = '\ufeff';

/** A name, and a scored mode or some players' levels. It is the same round for everyone, anywhere. */
export interface Challenge extends Pick<GameId, 'game' | 'mode'> {
  /** As {@link toChallengeName} spells it. */
  readonly name: string;
  /** Only if it is played on players' levels: their `runKey`. */
  readonly levels?: string;
}

/** What a round says of the challenge that it is a try at. */
export interface ChallengeTry {
  readonly name: string;
  /** 1 for a player's first try; null if a file does not say. */
  readonly attempt: number | null;
  /** What its file says of counting for the top 10. A seal covers it, and nothing else reads it. */
  readonly unseen: boolean;
}

/**
 * A challenge's name, however it was typed, in a spelling that gives the same seed when it is read
 * again. Refuses an empty one, one past the limit, and one with a character that a file would lose.
 */
export function toChallengeName(text: string): string {
  const name = folded(text);
  if (name === '') throw new Refusal(t('A challenge needs a name.'));
  const characters = Array.from(name.slice(0, 4 * CHALLENGE_NAME_LIMIT));
  if (characters.length > CHALLENGE_NAME_LIMIT)
    throw new Refusal(
      t('A challenge’s name has at most {limit} characters.', { limit: CHALLENGE_NAME_LIMIT }),
    );
  const hidden = characters.find((each) => each === BYTE_ORDER_MARK || printable(each) === '');
  if (hidden)
    throw new Refusal(
      t('A challenge’s name cannot have the hidden sign {sign}. Type it afresh.', {
        sign: unicodeNumber(hidden),
      }),
    );
  // A few letters, such as J with a caron, compose only in lower case. Such a name keeps its capitals.
  return folded(name) === name ? name : spaced(text);
}

/** Names a challenge, in one way for all its spellings: `boxball/classic/friday club`. */
export function challengeKey(challenge: Challenge): string {
  const levels = challenge.levels === undefined ? '' : `@${challenge.levels}`;
  return `${modeKey(challenge)}${levels}/${folded(challenge.name)}`;
}

/** The seed that everyone plays a challenge on, whatever its levels. */
export function seedOf({ game, mode, name }: Challenge): number {
  return hashBytes(new TextEncoder().encode(challengeKey({ game, mode, name })));
}

/** The challenge that a try in a mode belongs to. */
export function challengeOf({ game, mode }: GameId, { name }: ChallengeTry): Challenge {
  return { game, mode, name };
}

function folded(text: string): string {
  return spaced(text).toLowerCase();
}

function spaced(text: string): string {
  const words = text.normalize('NFKC').split(/\p{White_Space}+/u);
  return words.filter(Boolean).join(' ');
}

function unicodeNumber(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}
