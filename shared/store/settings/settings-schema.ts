import * as v from 'valibot';
import { LIVE_SPEEDS } from '../../engine/playback/transport';
import type { Household } from '../../household';
import { INTERFACE_SIZES, PAD_BUTTONS, PAD_JOBS, type Settings } from '../../settings';
import { LANGUAGES, MADE_UP_LANGUAGE } from '../../text/languages';
import { toPlayerName } from '../../text/player-name';
import { id } from '../schemas';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const word = v.pipe(v.string(), v.maxLength(100));

/** A JSON object, whatever it holds. */
export const table = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);

const keyList = v.pipe(v.array(word), v.maxLength(16));

/** What each of a player's settings may hold, whether it comes from the page or from the file. */
export const SETTINGS_FIELDS = {
  name: v.pipe(
    v.string(),
    v.transform((name) => toPlayerName(name)),
  ),
  language: v.nullable(v.picklist([...LANGUAGES, MADE_UP_LANGUAGE])),
  volume: share,
  muted: v.boolean(),
  layout: v.picklist(['border', 'flow']),
  motion: v.picklist(['system', 'reduced', 'full']),
  size: v.picklist(INTERFACE_SIZES),
  holding: v.picklist(['hold', 'toggle']),
  padJobs: v.record(v.picklist(PAD_BUTTONS), v.picklist(PAD_JOBS)),
  stickSensitivity: share,
  speeds: v.record(word, v.picklist(LIVE_SPEEDS)),
  keys: v.record(word, keyList),

  rewindTaught: v.boolean(),
};

/** One player's settings. Those that only another version knows are carried along unread. */
export const playerSettings: v.GenericSchema<unknown, Settings> = v.looseObject(SETTINGS_FIELDS);

/** Every player's settings, and who is playing. */
export const household: v.GenericSchema<unknown, Household> = v.pipe(
  v.object({ playing: id, players: v.record(id, playerSettings) }),
  v.check(({ playing, players }) => Object.hasOwn(players, playing)),
);
