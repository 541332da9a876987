import * as v from 'valibot';
import { toPlayerName } from '../../shared/text/player-name';

const word = v.pipe(v.string(), v.maxLength(100));

/** A JSON object, whatever it holds. */
export const table = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);

/** The keys of one command or action. */
export const keyList = v.pipe(v.array(word), v.maxLength(16));

/** The stars won on one stage. */
export const stars = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(3));

/** What each of the player's settings may hold, whether it comes from the page or from the file. */
export const SETTINGS_FIELDS = {
  name: v.pipe(
    v.string(),
    v.transform((name) => toPlayerName(name)),
  ),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  layout: v.picklist(['border', 'flow']),
  motion: v.picklist(['system', 'reduced', 'full']),
  keys: v.record(word, keyList),
  progress: v.record(word, v.record(word, stars)),
  rewindTaught: v.boolean(),
};
