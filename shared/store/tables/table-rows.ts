// Rounds as the ledger holds them, and as the page is given them.

import type { JudgedReplay } from '../../challenges/judge';
import type { Contender, Outcome } from '../../challenges/standings';
import type { League } from '../../challenges/stored-league';
import { challengeKey, seedOf, type Challenge } from '../../engine/history/challenge';
import type { PlayerId } from '../../engine/history/identity';
import type { Replay } from '../../replay/replay';
import { roundDigest } from '../../replay/round-digest';
import { replayPath } from '../data-layout';
import { handleOf, type FileHandle } from '../file-handle';
import type { Entry } from '../ledger/entry';

// The end of a long path says the most.
const SOURCE_LIMIT = 200;

/** A round on a challenge's table. Its `digest` is the subject of its row. */
export interface KeptContender extends Contender {
  readonly file: FileHandle;

  /** Who played it here, if anyone did. */
  readonly owner: PlayerId | null;
}

/** The best round that a friend has sent in on a level. */
export interface FriendsBest extends Outcome {
  readonly name: string;
  readonly file: FileHandle;
}

/** An entry of the ledger that is a row of a table. */
export type TableRow = Entry<'table-rows'>;

/** The row of a round whose replay is the library's `file`. Every copy of a round has one subject. */
export function rowOf(
  challenge: Challenge,
  round: Replay & Pick<Outcome, 'win'>,
  file: string,
  source: string,
): TableRow {
  const { definition, id, player: name, owner, score, win, rewinds, program } = round;
  return {
    kind: 'table-rows',
    player: null,
    subject: `${challengeKey(challenge)}#${roundDigest(round)}`,
    value: {
      challenge,
      rules: definition.id.rules,
      name,
      owner,
      score: score ?? 0,
      rewinds,
      attempt: round.challenge?.attempt ?? null,
      source: source.slice(-SOURCE_LIMIT),
      file,
      ...(id !== null && { round: id }),
      ...(win && { win }),
      ...(program && { program }),
    },
  };
}

/** A round's claim to be a friend's best; null unless a person cleared one level in it. */
export function friendsBestOf(round: JudgedReplay, file: string): Entry<'friends-bests'> | null {
  const { clearedLevel, player: name, score, win, program } = round;
  if (clearedLevel === undefined || program) return null;
  const value = { name, score, file, ...(win && { win }) };
  return { kind: 'friends-bests', player: null, subject: clearedLevel, value };
}

/** A row as a table ranks it. */
export function toKeptContender({ subject, value }: TableRow): KeptContender {
  const { challenge, rules, round, name, source, file, ...facts } = value;
  return {
    ...facts,
    id: round ?? null,
    digest: subject,
    definition: {
      id: { game: challenge.game, mode: challenge.mode, rules },
      seed: seedOf(challenge),
    },
    challenge: challenge.name,
    player: name,
    alias: facts.owner ?? subject,
    file: handleOf(replayPath(file)),
    fileName: source,
  };
}

/** A league as an entry. */
export function leagueEntry(league: League): Entry<'leagues'> {
  return { kind: 'leagues', player: null, subject: league.id, value: league };
}

/** The entry that keeps a challenge off the list. */
export function unlistedEntry(challenge: Challenge): Entry<'unlisted'> {
  return { kind: 'unlisted', player: null, subject: challengeKey(challenge), value: true };
}
