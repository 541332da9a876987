import * as v from 'valibot';
import { COMMAND_IDS } from '../../shared/commands';
import { FRAME_LIMIT, type Json } from '../../shared/engine/game';
import { ID_PATTERN } from '../../shared/engine/history/identity';
import { frameCount, WORDS_PER_FRAME } from '../../shared/engine/history/input-codec';
import type { Channels } from '../../shared/ipc';
import { SEED_LIMIT } from '../../shared/replay/replay';
import { CHALLENGE, CHALLENGE_TRY, TRY_RECORD } from '../storage/challenges/challenge-shapes';
import { playerId, rosterShape } from '../storage/settings/settings-shape';

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const frame = v.pipe(count, v.maxValue(FRAME_LIMIT));
const seed = v.pipe(count, v.maxValue(SEED_LIMIT));
const text = v.pipe(v.string(), v.maxLength(1000));
// Games and modes become parts of file names.
const slug = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/));

const id = v.nullable(v.pipe(v.string(), v.regex(ID_PATTERN)));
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

const idFields = { game: slug, mode: slug, rules: count };
const gameId = v.object(idFields);
const boardId = v.object({ ...idFields, board: v.picklist(['pure', 'rewound']) });
const file = v.object({ token: text, name: text });
const job = v.number();

const level = v.objectWithRest({ name: text, author: text }, json);
const inputs = v.pipe(
  v.instance(Int32Array),
  v.check(({ length }) => length % WORDS_PER_FRAME === 0),
  v.maxLength(FRAME_LIMIT * WORDS_PER_FRAME),
);

const clear = v.object({ rules: count, seed, player: text, inputs });
const pack = v.object({
  game: slug,
  name: text,
  entries: v.array(v.object({ level, notes: v.array(text), clear: v.nullable(clear) })),
});

const trackFields = v.object({
  at: frame,
  inputs,
  checks: v.array(
    v.object({ from: frame, to: frame, checksum: v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/)) }),
  ),
});

// Spans that overlap or outrun the inputs would make a file that does not open.
const track = v.pipe(
  trackFields,
  v.check(({ at, inputs, checks }) =>
    checks.every(
      ({ from, to }, index) =>
        from >= (checks[index - 1]?.to ?? at) && from <= to && to <= at + frameCount(inputs),
    ),
  ),
);

const partialReplay = v.object({
  definition: v.object({
    id: gameId,
    seed,
    options: v.record(text, v.pipe(v.number(), v.finite())),
    content: v.exactOptional(v.array(level)),
  }),
  id,
  owner: id,
  takenOver: v.boolean(),
  player: text,
  title: text,
  recorded: v.nullable(text),
  main: track,
  branches: v.array(track),
  ghost: v.nullable(v.object({ id, player: text, track })),
  bookmarks: v.array(frame),
  frames: v.nullable(frame),
  score: v.nullable(whole),
  rewinds: count,
  ranked: v.boolean(),
  slowed: v.optional(v.literal(true)),
  program: v.optional(v.literal(true)),
  pauses: count,
  challenge: v.optional(CHALLENGE_TRY),
  autosave: v.nullable(v.picklist(['playing', 'parked', 'finished'])),
});

const replay = v.pipe(
  partialReplay,
  v.check(({ main }) => main.at === 0),
);

const revision = v.object({ frames: v.nullable(frame), rewinds: count });
const roundKey = v.object({ id, seed: v.nullable(seed) });
// A row that was typed by hand may have any text for an id.
const rowKey = v.object({
  id: v.nullable(v.string()),
  seed: v.nullable(seed),
  cells: v.optional(v.object({ score: whole, name: text, date: v.string() })),
});
const recordKey = v.object({ player: v.unwrap(id), id: gameId, subject: v.unwrap(id) });
const nothing = v.strictTuple([]);

/** The arguments that each channel takes. The type keeps this table in step with `Channels`. */
export const REQUEST_SHAPES: {
  readonly [Channel in keyof Channels]: v.GenericSchema<unknown, Parameters<Channels[Channel]>>;
} = {
  'app:start': nothing,
  'app:mend': nothing,
  'app:close': nothing,
  'window:toggle-full-screen': nothing,
  'window:keep-awake': v.strictTuple([v.boolean()]),
  'menu:enable': v.strictTuple([v.array(v.picklist(COMMAND_IDS))]),
  'clipboard:write': v.strictTuple([v.pipe(v.string(), v.maxLength(4000))]),
  'settings:save': v.strictTuple([rosterShape]),
  'replay:pick': nothing,
  'replay:read': v.strictTuple([file, job]),
  'replay:read-on': v.strictTuple([job]),
  'replay:cancel': v.strictTuple([job]),
  'replay:send': v.strictTuple([partialReplay]),
  'replay:send-on': v.strictTuple([count, track]),
  'replay:remember': v.strictTuple([file]),
  'replay:save': v.strictTuple([replay]),
  'replay:autosave': v.strictTuple([partialReplay, v.nullable(revision)]),
  'library:list': nothing,
  'library:unfinished': nothing,
  'library:add': v.strictTuple([replay]),
  'library:count-pause': v.strictTuple([roundKey]),
  'library:annotate': v.strictTuple([
    file,
    v.partial(v.object({ title: text, bookmarks: v.array(frame) })),
  ]),
  'library:export': v.strictTuple([file]),
  'library:reveal': v.strictTuple([file]),
  'library:trash': v.strictTuple([file]),
  'records:keep': v.strictTuple([recordKey, count, replay]),
  'records:find': v.strictTuple([recordKey]),
  'scores:board': v.strictTuple([boardId, v.optional(count)]),
  'scores:bests': nothing,
  'scores:enter': v.strictTuple([replay]),
  'scores:rename': v.strictTuple([boardId, rowKey, text]),
  'scores:history': v.strictTuple([playerId]),
  'scores:ghost': v.strictTuple([playerId, gameId]),
  'scores:remove': v.strictTuple([boardId, v.nullable(rowKey)]),
  'scores:put-back': v.strictTuple([v.string()]),
  'players:forget': v.strictTuple([playerId]),
  'backup:pick': v.strictTuple([v.picklist(['save', 'restore'])]),
  'backup:save': nothing,
  'backup:admit': v.strictTuple([file]),
  'backup:restore': v.strictTuple([file]),
  'backup:cancel': nothing,
  'challenges:tries': nothing,
  'challenges:note': v.strictTuple([TRY_RECORD]),
  'challenges:begin': v.strictTuple([CHALLENGE, v.unwrap(id)]),
  'challenges:enter': v.strictTuple([replay]),
  'challenges:table': v.strictTuple([CHALLENGE]),
  'challenges:pick': v.strictTuple([v.picklist(['files', 'folder'])]),
  'challenges:find': v.strictTuple([v.array(file), job]),
  'challenges:add': v.strictTuple([CHALLENGE, v.object({ file, named: v.boolean() }), job]),
  'challenges:list': v.strictTuple([CHALLENGE, file, v.boolean()]),
  'challenges:export': v.strictTuple([CHALLENGE, v.string()]),
  'packs:list': nothing,
  'packs:deleted': nothing,
  'packs:read': v.strictTuple([v.unwrap(id)]),
  'packs:save': v.strictTuple([v.unwrap(id), v.nullable(pack)]),
  'packs:export': v.strictTuple([pack]),
  'levels:pick': v.strictTuple([v.picklist(['file', 'folder'])]),
  'levels:files': v.strictTuple([file]),
  'levels:installed': nothing,
  'levels:read': v.strictTuple([file]),
  'levels:bests': v.strictTuple([v.unwrap(id)]),
  'levels:enter': v.strictTuple([
    v.unwrap(id),
    v.object({ key: slug, rules: count, score: whole }),
  ]),
  'picture:save': v.strictTuple([gameId, v.instance(Uint8Array)]),
  'page:save': v.strictTuple([replay]),
  'video:begin': v.strictTuple([v.picklist(['mp4', 'webm']), gameId]),
  'video:write': v.strictTuple([count, v.instance(Uint8Array), count]),
  'video:finish': v.strictTuple([count]),
  'video:discard': v.strictTuple([count]),
};
