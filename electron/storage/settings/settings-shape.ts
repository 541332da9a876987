import * as v from 'valibot';
import { ID_PATTERN } from '../../../shared/engine/history/identity';
import { LIVE_SPEEDS } from '../../../shared/engine/playback/transport';
import { toPlayerName } from '../../../shared/text/player-name';

const word = v.pipe(v.string(), v.maxLength(100));

/** A JSON object, whatever it holds. */
export const table = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);

const keyList = v.pipe(v.array(word), v.maxLength(16));
const stageNumber = v.pipe(word, v.regex(/^[1-9]\d*$/));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const stars = v.pipe(count, v.maxValue(3));

/** A player's id. */
export const playerId = v.pipe(v.string(), v.regex(ID_PATTERN));

/** What each of a player's settings may hold, whether it comes from the page or from the file. */
export const SETTINGS_FIELDS = {
  name: v.pipe(
    v.string(),
    v.transform((name) => toPlayerName(name)),
  ),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  layout: v.picklist(['border', 'flow']),
  motion: v.picklist(['system', 'reduced', 'full']),
  speeds: v.record(word, v.picklist(LIVE_SPEEDS)),
  keys: v.record(word, keyList),
  progress: v.record(word, v.record(stageNumber, stars)),
  played: v.record(word, v.object({ rounds: count, seconds: count })),
  bests: v.record(word, v.record(word, v.pipe(v.number(), v.safeInteger()))),
  rewindTaught: v.boolean(),
};

/** Every player's settings, and who is playing. */
export const rosterShape = v.pipe(
  v.object({ playing: playerId, players: v.record(playerId, v.object(SETTINGS_FIELDS)) }),
  v.check(({ playing, players }) => Object.hasOwn(players, playing)),
);
