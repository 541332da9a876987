import { modeKey } from '../engine/game';
import { seedOf, toChallengeName, type Challenge } from '../engine/history/challenge';
import { GAMES } from '../games/registry';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { quoted } from '../text/wording';

/** What was read from the code that invites to a challenge. */
export interface Invitation {
  /** Unless `intact`, its name is only what could be read, and may not be a sound name at all. */
  readonly challenge: Challenge;
  /** Whether its check is there and right. If not, the player must confirm the name. */
  readonly intact: boolean;
}

const CHECK_DIGITS = 6;

// A code is one word, with no sign that a chat would curl or take for emphasis, or a link would lose.
const NEEDS_ESCAPE = /[^\p{L}\p{N} -]/gu;
const START = String.raw`rewind:([a-z0-9-]+)/([a-z0-9-]+)/`;
const AS_WRITTEN = new RegExp(String.raw`${START}([\p{L}\p{M}\p{N}%+-]*)`, 'iu');
const UP_TO_CHECK = new RegExp(`${START}(.{1,2000}?)/([0-9a-f]{${CHECK_DIGITS}})`, 'iu');

const INVISIBLE = /\p{Cf}/gu;
const LINE_BREAK = /[\r\n][\s>]*/g;
const BREAK_AFTER_SEPARATOR = /(?<=[/+])[\r\n][\s>]*/g;

/** A challenge as one word that ends in a check: `rewind:pod-chase/classic/friday+club/2d0f62`. */
export function toInvitation(challenge: Challenge): string {
  const escaped = challenge.name.replace(NEEDS_ESCAPE, (sign) =>
    Array.from(new TextEncoder().encode(sign), (byte) => `%${byte.toString(16)}`).join(''),
  );
  return `rewind:${modeKey(challenge)}/${escaped.replaceAll(' ', '+')}/${checkOf(challenge)}`;
}

/**
 * The invitation in some text, or null. Mail and chat may have wrapped it, or escaped it again.
 * Refuses one to a mode that has no challenges.
 */
export function findInvitation(text: string): Invitation | null {
  const visible = text.replace(INVISIBLE, '');
  const unwrapped = visible.replace(LINE_BREAK, '');
  const intact = readIntact(unwrapped) ?? readIntact(unescaped(unwrapped));
  if (intact) return { challenge: intact, intact: true };

  // With no check to say where the code ends, a new line is taken for the message's next line.
  const joined = visible.replace(BREAK_AFTER_SEPARATOR, '');
  const code = AS_WRITTEN.exec(joined) ?? AS_WRITTEN.exec(unescaped(joined));
  return code && { challenge: toChallenge(code), intact: false };
}

function readIntact(text: string): Challenge | null {
  const code = UP_TO_CHECK.exec(text);
  if (!code) return null;
  const read = toChallenge(code);
  if (checkOf(read) !== code[4]?.toLowerCase()) return null;
  return { ...read, name: toChallengeName(read.name) };
}

function toChallenge([, game = '', mode = '', name = '']: RegExpExecArray): Challenge {
  const key = modeKey({ game, mode }).toLowerCase();
  const rules = GAMES.find(({ id, scored }) => scored && modeKey(id) === key);
  if (!rules)
    throw new Refusal(
      t('This version of Rewind Arcade has no challenges in {mode}.', { mode: quoted(key) }),
    );
  return { game: rules.id.game, mode: rules.id.mode, name: unescaped(name.replaceAll('+', ' ')) };
}

// The end of the seed, which is a hash of the mode and the name.
function checkOf(challenge: Challenge): string {
  return seedOf(challenge).toString(16).padStart(CHECK_DIGITS, '0').slice(-CHECK_DIGITS);
}

// Unlike `decodeURIComponent`, this leaves a broken escape for the player to see.
function unescaped(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = escapes.split('%').slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => parseInt(byte, 16)));
  });
}
