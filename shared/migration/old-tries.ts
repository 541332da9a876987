import * as v from 'valibot';
import { challengeKey, seedOf } from '../engine/history/challenge';
import { challengeName, count, id, isoTime } from '../store/schemas';
import type { DecodeText } from '../text/decoded-text';
import { quoted } from '../text/wording';
import { TRIES_FILE } from './old-layout';
import type { Plan } from './plan';

// One with no name or no player only noted that a seed had been seen.
const OLD_RECORD = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    game: id,
    mode: id,
    name: v.nullable(challengeName),
    seed: count,
    player: v.nullable(id),
    attempts: count,
    played: v.boolean(),
    onTheDay: v.boolean(),
    changed: isoTime,
  }),
  // A name with a wrong byte is that of another round.
  v.check(({ name, ...round }) => name === null || seedOf({ ...round, name }) === round.seed),
);

// The file is a list of flat records. Each is parsed alone, so that damage costs no other.
const RECORD_START = /(?=\{\s*"\w)/;
const CHALLENGE_NAME = /"name":\s*"([^"]*)/;
const LIST_MARKS = /^[\s[\]]+|(?<![\s,\]])[\s,\]]+$/g;

/** Plans the tries in `tries.json`. */
export function planTries(plan: Plan, bytes: Uint8Array, decodeText: DecodeText): void {
  // The app wrote UTF-8. A guess at another encoding would spread one stray byte over every name.
  const decoded = decodeText(bytes);
  const text = decoded.warnings.length > 0 ? new TextDecoder().decode(bytes) : decoded.text;
  const pieces = text.split(RECORD_START).map((piece) => piece.replace(LIST_MARKS, ''));
  const lost: string[] = [];
  for (const piece of pieces.filter(Boolean)) {
    const record = v.safeParse(OLD_RECORD, piece);
    if (!record.success) {
      lost.push(quoted(CHALLENGE_NAME.exec(piece)?.[1] ?? piece));
      continue;
    }
    const { game, mode, name, player, attempts, played, onTheDay, changed } = record.output;
    if (name === null || player === null) continue;
    const challenge = { game, mode, name };
    // Watching used up a first try, and now costs nothing.
    const value = { challenge, count: played ? attempts : 0, onTheDay, changed };
    plan.entries.push({ kind: 'tries', player, subject: challengeKey(challenge), value });
  }
  plan.lose(TRIES_FILE, lost);
}
