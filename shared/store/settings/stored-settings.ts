import JSON5 from 'json5';
import * as v from 'valibot';
import { hashBytes } from '../../engine/history/checksum';
import { FIRST_PLAYER, ID_PATTERN, type PlayerId } from '../../engine/history/identity';
import { FIRST_HOUSEHOLD, toHousehold, type Household } from '../../household';
import { DEFAULT_SETTINGS, type Settings } from '../../settings';
import { t } from '../../text/translate';
import { id } from '../schemas';
import { salvage } from './salvage';
import { SETTINGS_FIELDS, table } from './settings-schema';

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
  readonly household: Household;
}

/** What could be read from a settings file. */
interface SettingsReading {
  readonly stored: StoredSettings;
  /** The fields that held something impossible, and fell back to their defaults. */
  readonly damaged: readonly string[];
  /** Whether a later version of the app wrote the file. */
  readonly isNewer: boolean;
  /** Whether it is laid out as the app writes it. */
  readonly isOwn: boolean;
}

/** What a new installation starts with. */
export const FIRST_SETTINGS: StoredSettings = {
  household: FIRST_HOUSEHOLD,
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
const FILE_FIELDS = {
  format: v.number(),
  playing: id,
  players: v.record(v.string(), table),
  window: v.nullable(windowBounds),
  folder: v.nullable(v.string()),
  recentFiles: v.array(v.string()),
};

/**
 * The text of `settings.json`. The first player's settings stand at the top level and the others'
 * under `players`, so the file of someone who plays alone says nothing of players.
 */
export function formatSettings({ household, ...windowState }: StoredSettings): string {
  const { [FIRST_PLAYER]: first, ...players } = household.players;
  const others = Object.keys(players).length > 0 && { playing: household.playing, players };
  const file = { format: SETTINGS_FORMAT, ...first, ...others, ...windowState };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/**
 * Reads each field on its own, so that a bad one costs no other. A spare comma, a comment and single
 * quotes pass. Throws if the text is no table.
 */
export function parseSettings(text: string): SettingsReading {
  const file = v.parse(table, JSON5.parse(text));
  const damaged = new Set<string>();
  const report = (field: string): void => void damaged.add(field);
  const readPlayer = (fields: Record<string, unknown>): Settings => ({
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(Object.entries(fields).filter(([name]) => isUnknown(name))),
    ...salvage(SETTINGS_FIELDS, fields, report),
  });

  const first = hasSettings(file) && { [FIRST_PLAYER]: readPlayer(file) };
  const {
    format = SETTINGS_FORMAT,
    playing = FIRST_PLAYER,
    players = {},
    ...windowState
  } = salvage(FILE_FIELDS, file, report);
  const others = Object.entries(players).map(([written, fields]) => {
    const player = readPlayer(fields);
    if (ID_PATTERN.test(written)) return [written, player] as const;
    report(t('the id of {name}', { name: player.name }));
    return [mendedId(written, [FIRST_PLAYER, ...Object.keys(players)]), player] as const;
  });
  const household = toHousehold({ ...first, ...Object.fromEntries(others) }, playing);

  const isOwn = text === `${JSON.stringify(file, null, 2)}\n`;
  const stored = { ...FIRST_SETTINGS, ...windowState, household };
  return { stored, damaged: [...damaged], isNewer: format > SETTINGS_FORMAT, isOwn };
}

// If only its case was changed, the id finds the player's scores and rounds again.
function mendedId(written: string, taken: readonly string[]): PlayerId {
  const lower = written.toLowerCase();
  const isFree = taken.filter((other) => other.toLowerCase() === lower).length === 1;
  return isFree && ID_PATTERN.test(lower)
    ? lower
    : `player-${hashBytes(new TextEncoder().encode(written))}`;
}

function isUnknown(field: string): boolean {
  return !(field in SETTINGS_FIELDS || field in FILE_FIELDS);
}

// The first player can be removed like any other.
function hasSettings(file: Record<string, unknown>): boolean {
  return Object.keys(SETTINGS_FIELDS).some((name) => name in file);
}
