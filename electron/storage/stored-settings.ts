import * as v from 'valibot';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import { keyList, SETTINGS_FIELDS, stars, table } from './settings-shape';

/** The version of the settings file's layout that this app writes. */
const SETTINGS_FORMAT = 1;

/** The window's place and size while it is not maximised, and whether it is. */
export interface WindowBounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly maximized: boolean;
}

/** What only the main process knows. The page never sees it, because it holds paths. */
export interface WindowState {
  readonly window: WindowBounds | null;
  /** Where the last dialog ended. */
  readonly folder: string | null;
  /** Newest first. */
  readonly recentFiles: readonly string[];
}

/** All that `settings.json` holds. */
export interface StoredSettings extends WindowState {
  readonly settings: Settings;
}

/** What could be read from a settings file. */
export interface SettingsReading {
  readonly stored: StoredSettings;
  /** The fields that held something impossible, and fell back to their defaults. */
  readonly damaged: readonly string[];
  /** Whether a later version of the app wrote the file. */
  readonly isNewer: boolean;
  /** Whether it is laid out as the app writes it, with no field that the app does not know. */
  readonly isOwn: boolean;
}

/** What a new installation starts with. */
export const FIRST_SETTINGS: StoredSettings = {
  settings: DEFAULT_SETTINGS,
  window: null,
  folder: null,
  recentFiles: [],
};

const pixels = v.pipe(v.number(), v.safeInteger());
const windowBounds = v.object({
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  maximized: v.boolean(),
});
const stageNumber = v.pipe(v.string(), v.regex(/^[1-9]\d*$/));

/** The text of `settings.json`. */
export function formatSettings({ settings, ...windowState }: StoredSettings): string {
  return `${JSON.stringify({ format: SETTINGS_FORMAT, ...settings, ...windowState }, null, 2)}\n`;
}

/** Reads each field on its own, so that a bad one costs no other. Throws if the text is no table. */
export function parseSettings(text: string): SettingsReading {
  const file = v.parse(table, JSON.parse(text));
  const damaged = new Set<string>();

  function read<Value>(
    name: string,
    shape: v.GenericSchema<unknown, Value>,
    fallback: Value,
    value = file[name],
  ): Value {
    const result = v.safeParse(shape, value);
    if (!result.success && value !== undefined) damaged.add(name);
    return result.success ? result.output : fallback;
  }

  function readEach<Value>(
    name: string,
    value: unknown,
    readEntry: (entry: unknown, key: string) => Value | null,
  ): Record<string, Value> {
    const entries = Object.entries(value === undefined ? {} : read(name, table, {}, value));
    return Object.fromEntries(
      entries.flatMap(([key, entry]) => {
        const result = readEntry(entry, key);
        return result === null ? [] : [[key, result]];
      }),
    );
  }

  const settings: Settings = {
    name: read('name', SETTINGS_FIELDS.name, DEFAULT_SETTINGS.name),
    volume: read('volume', SETTINGS_FIELDS.volume, DEFAULT_SETTINGS.volume),
    muted: read('muted', SETTINGS_FIELDS.muted, DEFAULT_SETTINGS.muted),
    layout: read('layout', SETTINGS_FIELDS.layout, DEFAULT_SETTINGS.layout),
    motion: read('motion', SETTINGS_FIELDS.motion, DEFAULT_SETTINGS.motion),
    keys: readEach('keys', file['keys'], (keys) => read('keys', keyList, null, keys)),
    progress: readEach('progress', file['progress'], (stages) =>
      readEach('progress', stages, (won, stage) =>
        read('progress', stageNumber, null, stage) === null
          ? null
          : read('progress', stars, null, won),
      ),
    ),
    rewindTaught: read('rewindTaught', SETTINGS_FIELDS.rewindTaught, false),
  };
  const stored = {
    settings,
    window: read('window', v.nullable(windowBounds), null),
    folder: read('folder', v.nullable(v.string()), null),
    recentFiles: read('recentFiles', v.array(v.string()), []),
  };
  const isNewer = read('format', v.number(), SETTINGS_FORMAT) > SETTINGS_FORMAT;
  const isKnown = (name: string): boolean =>
    name === 'format' || name in settings || name in stored;
  const isOwn = text === `${JSON.stringify(file, null, 2)}\n` && Object.keys(file).every(isKnown);
  return { stored, damaged: [...damaged], isNewer, isOwn };
}
