import { toChallengeName, type Challenge } from '../engine/history/challenge';
import { modeKey } from '../engine/game';
import { GAMES } from '../games/registry';
import { Refusal } from '../refusal';
import { quoted } from '../text/wording';

// One word with no sign that a chat or a mail program would wrap, curl or take for emphasis.
const CODE = /rewind:([a-z0-9-]+)\/([a-z0-9-]+)\/([\p{L}\p{M}\p{N}%+-]+)/iu;
const NEEDS_ESCAPE = /[^\p{L}\p{N} -]/gu;

/** A challenge as one word, to paste into the app: `rewind:boxball/classic/friday+club`. */
export function toInvitation(challenge: Challenge): string {
  const escaped = challenge.name.replace(NEEDS_ESCAPE, (sign) =>
    Array.from(new TextEncoder().encode(sign), (byte) => `%${byte.toString(16)}`).join(''),
  );
  return `rewind:${modeKey(challenge)}/${escaped.replaceAll(' ', '+')}`;
}

/** The challenge that some text invites to, or null. Refuses an invitation that is damaged. */
export function findInvitation(text: string): Challenge | null {
  const [, game, mode, name] = CODE.exec(text) ?? [];
  if (game === undefined || mode === undefined || name === undefined) return null;
  const key = modeKey({ game, mode }).toLowerCase();
  const rules = GAMES.find(({ id, scored }) => scored && modeKey(id) === key);
  if (!rules)
    throw new Refusal(`This version of Rewind Arcade has no challenges in ${quoted(key)}.`);
  return { game: rules.id.game, mode: rules.id.mode, name: toChallengeName(unescaped(name)) };
}

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name.replaceAll('+', ' '));
  } catch {
    throw new Refusal('That challenge’s code is damaged. Copy the whole of it again.');
  }
}
