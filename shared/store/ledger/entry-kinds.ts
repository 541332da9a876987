// Each kind of entry says once how it is checked and how two of them combine. A kind that is added
// here is stored, merged, backed up and restored with no more code.
//
// Two fields mean the same in every value. A `file` names a replay in the library, which is not deleted
// while the value stands, and an `owner` is a player's id. A restore may give either another name.
import * as v from 'valibot';
import { compareOutcomes } from '../../challenges/standings';
import { SLOT_KINDS } from '../replays/slots';
import { challenge, count, echoWin, fileName, id, isoTime, league, text, whole } from '../schemas';

interface EntryKind<Value> {
  /** A `player`'s entries are in the page from its start, and go when that player is removed. */
  readonly of: 'player' | 'installation';
  readonly value: v.GenericSchema<unknown, Value>;
  /** Merging the same value twice must change nothing. */
  merge(ours: Value, theirs: Value): Value;

  /** Whether it means nothing on another computer, so that a restore passes over it. */
  readonly local?: true;
}

// The schema alone decides the type of the value.
const entryKind = <Schema extends v.GenericSchema>(
  kind: Omit<EntryKind<v.InferOutput<Schema>>, 'value'> & { readonly value: Schema },
): EntryKind<v.InferOutput<Schema>> => kind;
const stars = v.pipe(count, v.maxValue(3));

const higher = (ours: number, theirs: number): number => Math.max(ours, theirs);
const keepOurs = <Value>(ours: Value): Value => ours;

const KINDS = {
  /** By `subjectKey`: the most stars won, or 0 for a stage that was only reached. */
  stars: entryKind({ of: 'player', value: stars, merge: higher }),

  /**
   * By the `subjectKey` of a stage, a collectable or a level. Higher is better: the most points, the
   * largest size or, on a stage with no score, minus the fewest frames. On an Echo level it is minus
   * the fewest selves.
   */
  bests: entryKind({ of: 'player', value: whole, merge: higher }),

  /** By `subjectKey`: the best round that can be watched or raced, and its figure. */
  records: entryKind({
    of: 'player',
    value: v.object({ best: whole, file: fileName }),
    merge: (ours, theirs) => (theirs.best > ours.best ? theirs : ours),
  }),

  /** By `modeKey`: the rounds that were played to their end, and the time spent in live play. */
  played: entryKind({
    of: 'player',
    value: v.object({ rounds: count, seconds: count }),
    merge: (ours, theirs) => ({
      rounds: higher(ours.rounds, theirs.rounds),
      seconds: higher(ours.seconds, theirs.seconds),
    }),
  }),

  /** By `challengeKey`: how many tries were begun, which is 0 at a challenge that was only joined. */
  tries: entryKind({
    of: 'player',
    value: v.object({ challenge, count, onTheDay: v.boolean(), changed: isoTime }),
    merge: (ours, theirs) => ({
      challenge: ours.challenge,
      count: higher(ours.count, theirs.count),
      onTheDay: ours.onTheDay || theirs.onTheDay,
      changed: ours.changed > theirs.changed ? ours.changed : theirs.changed,
    }),
  }),

  /** By its day: the tries begun at a daily Echo puzzle, and the first win with the fewest selves. */
  puzzles: entryKind({
    of: 'player',
    value: v.object({
      count,
      onTheDay: v.boolean(),
      win: v.nullable(v.object({ selves: count, stars, attempt: count, rewinds: count })),
    }),
    merge: (ours, theirs) => ({
      count: higher(ours.count, theirs.count),
      onTheDay: ours.onTheDay || theirs.onTheDay,
      win: theirs.win && theirs.win.selves < (ours.win?.selves ?? Infinity) ? theirs.win : ours.win,
    }),
  }),

  /** By `subjectKey`: the autosave of the round to continue. */
  'to-continue': entryKind({
    of: 'player',
    value: v.object({ slot: v.picklist(SLOT_KINDS), file: fileName }),
    merge: keepOurs,
  }),

  /** By its file's name: an autosave that has left its slot. Those lowest in `order` are deleted. */
  recent: entryKind({
    of: 'player',
    value: v.object({ order: count, onOwnLevels: v.boolean(), file: fileName }),
    merge: keepOurs,
    // Another computer's recent rounds would push ours out.
    local: true,
  }),

  /** By the id that a player had in a backup from another installation. */
  aliases: entryKind({ of: 'player', value: v.literal(true), merge: keepOurs }),

  /** By its file's name: an ending that is on its way into the score file. */
  'pending-scores': entryKind({
    of: 'installation',
    value: v.object({ date: isoTime, file: fileName }),
    merge: keepOurs,
  }),

  /** By its challenge's key and its digest: a round on a challenge's table. */
  'table-rows': entryKind({
    of: 'installation',
    value: v.object({
      challenge,
      rules: count,
      /** The name in its replay. */
      name: text,
      /** Who played it here, if anyone did. */
      owner: v.nullable(id),
      score: whole,
      rewinds: count,
      attempt: v.nullable(count),
      /** The path that its file came under; empty if it was played here. */
      source: text,
      file: fileName,
      round: v.exactOptional(id),
      win: v.exactOptional(echoWin),
      program: v.exactOptional(v.literal(true)),
    }),
    merge: keepOurs,
  }),

  /** By `challengeKey`: a challenge that came as a file or has levels, as a round with no frames. */
  challenges: entryKind({
    of: 'installation',
    value: v.object({ challenge, file: fileName }),
    merge: keepOurs,
  }),

  /** By `challengeKey`: a challenge that was taken off the list. */
  unlisted: entryKind({ of: 'installation', value: v.literal(true), merge: keepOurs }),

  /** By `levelKey`: the best round that cleared a level, of those that were handed in. */
  'friends-bests': entryKind({
    of: 'installation',
    value: v.object({ name: text, score: whole, win: v.exactOptional(echoWin), file: fileName }),
    merge: (ours, theirs) => (compareOutcomes(theirs, ours) < 0 ? theirs : ours),
  }),

  /** By its id. */
  leagues: entryKind({ of: 'installation', value: league, merge: keepOurs }),
};

/** The name of a kind of entry, which is also that of its file. */
export type Kind = keyof typeof KINDS;

/** What an entry of a kind holds. */
export type ValueOf<Of extends Kind> = v.InferOutput<(typeof KINDS)[Of]['value']>;

/** Every kind of entry. */
export const ENTRY_KINDS: { readonly [Of in Kind]: EntryKind<ValueOf<Of>> } = KINDS;

/** Their names. */
export const KIND_NAMES = Object.keys(KINDS).filter((name): name is Kind => name in KINDS);

/** The names of those that belong to a player. */
export const PLAYER_KINDS = KIND_NAMES.filter((kind) => ENTRY_KINDS[kind].of === 'player');
