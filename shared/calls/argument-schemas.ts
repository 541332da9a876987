import * as v from 'valibot';
import { FRAME_LIMIT, type GameId, type Json } from '../engine/game';
import { frameCount, WORDS_PER_FRAME } from '../engine/history/input-codec';
import { PURPOSES, REWIND_CAUSES } from '../engine/history/round';
import type { Pack } from '../levels/pack';
import type { Annotations } from '../replay/annotate';
import { SEED_LIMIT, type InputTrack, type Replay } from '../replay/replay';
import type { BoardId, RowKey } from '../scores/score-row';
import { OUTSIDE_FOLDER, REPLAYS_FOLDER } from '../store/data-layout';
import type { FileHandle } from '../store/file-handle';
import { isEntry, type Entry } from '../store/ledger/entry';
import { isPackId } from '../store/packs/pack-id';
import { challengeName, count, fileName, id, text, whole } from '../store/schemas';

// The schemas of what the page sends, from which the calls take both their checks and their types.

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A list of something. */
export function listOf<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return v.array(item);
}
const frame = v.pipe(count, v.maxValue(FRAME_LIMIT));
const seed = v.pipe(count, v.maxValue(SEED_LIMIT));
const optionalId = v.nullable(id);
const json: v.GenericSchema<Json> = v.lazy(() =>
  v.union([
    v.null(),
    v.boolean(),
    v.number(),
    v.string(),
    v.array(json),
    v.record(v.string(), json),
  ]),
);

const idFields = { game: id, mode: id, rules: count };

export const gameId: Schema<GameId> = v.object(idFields);
export const boardId: Schema<BoardId> = v.object({
  ...idFields,
  board: v.picklist(['pure', 'rewound']),
});
export const bytes: Schema<Uint8Array> = v.instance(Uint8Array);
export const entries = listOf(v.custom<Entry>(isEntry));
export const packId = v.pipe(fileName, v.check(isPackId));

/** Any number, by which long work can be stopped. */
export const job = v.number();

const handle = (path: RegExp): Schema<FileHandle> =>
  v.object({ token: v.pipe(v.string(), v.regex(path)), name: text });

export const libraryFile = handle(new RegExp(`^${REPLAYS_FOLDER}/[^/]+$`));
export const outsideFile = handle(new RegExp(`^${OUTSIDE_FOLDER}/`));
export const file: Schema<FileHandle> = v.union([libraryFile, outsideFile]);

const level = v.objectWithRest({ name: text, author: text }, json);
const inputs = v.pipe(
  v.instance(Int32Array),
  v.check(({ length }) => length % WORDS_PER_FRAME === 0),
  v.maxLength(FRAME_LIMIT * WORDS_PER_FRAME),
);

const clear = v.object({ rules: count, seed, player: text, inputs });
export const pack: Schema<Pack> = v.object({
  kind: id,
  name: text,
  entries: v.array(v.object({ level, notes: v.array(text), clear: v.nullable(clear) })),
});

const check = v.object({
  from: frame,
  to: frame,
  checksum: v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/)),
});

// Spans that overlap or outrun the inputs would make a file that does not open.
export const track: Schema<InputTrack> = v.pipe(
  v.object({ at: frame, inputs, checks: v.array(check) }),
  v.check(({ at, inputs, checks }) =>
    checks.every(
      ({ from, to }, index) =>
        from >= (checks[index - 1]?.to ?? at) && from <= to && to <= at + frameCount(inputs),
    ),
  ),
);

/** A replay whose main line may leave out its start. */
export const partialReplay: Schema<Replay> = v.object({
  definition: v.object({
    id: gameId,
    seed,
    options: v.record(text, v.pipe(v.number(), v.finite())),
    content: v.exactOptional(v.array(level)),
  }),
  id: optionalId,
  owner: optionalId,
  takenOver: v.boolean(),
  player: text,
  title: text,
  recorded: v.nullable(text),
  main: track,
  branches: v.array(track),
  ghost: v.nullable(
    v.object({ id: optionalId, player: text, program: v.optional(v.literal(true)), track }),
  ),
  bookmarks: v.array(frame),
  frames: v.nullable(frame),
  score: v.nullable(whole),
  rewinds: count,
  ranked: v.boolean(),
  slowed: v.optional(v.literal(true)),
  pauses: count,
  program: v.optional(v.literal(true)),
  purpose: v.optional(v.picklist(PURPOSES)),
  rewoundBy: v.optional(v.picklist(REWIND_CAUSES)),
  challenge: v.optional(
    v.object({
      name: challengeName,
      attempt: v.nullable(v.pipe(count, v.minValue(1))),
      unseen: v.boolean(),
    }),
  ),
  autosave: v.nullable(v.picklist(['playing', 'parked', 'finished'])),
});

export const replay: Schema<Replay> = v.pipe(
  partialReplay,
  v.check(({ main }) => main.at === 0),
);

export const annotations: Schema<Omit<Annotations, 'player'>> = v.partial(
  v.object({ title: text, bookmarks: v.array(frame) }),
);
// A row that was typed by hand may have any text for an id.
export const rowKey: Schema<RowKey> = v.object({
  id: v.nullable(v.string()),
  seed: v.nullable(seed),
  cells: v.optional(v.object({ score: whole, name: text, date: v.string() })),
});
