import * as v from 'valibot';
import { toHousehold } from '../../household';
import { DEFAULT_SETTINGS, type Settings } from '../../settings';
import { playerSettings, table } from './settings-shape';
import type { StoredSettings } from './stored-settings';

/**
 * The settings that two have changed since `base`: the app (`ours`), and whoever wrote what is on
 * the disk (`theirs`). Where both changed a value, ours wins.
 */
export function mergeSettings(
  base: StoredSettings,
  ours: StoredSettings,
  theirs: StoredSettings,
): StoredSettings {
  const ids = Object.keys({ ...ours.household.players, ...theirs.household.players });
  const players = ids.flatMap((id) => {
    const [before, mine, other] = [base, ours, theirs].map(
      ({ household }) => household.players[id],
    );
    const merged = mine && other ? mergePlayer(mine, other, before) : latest(before, mine, other);
    return merged ? [[id, merged] as const] : [];
  });
  const playing = latest(base.household.playing, ours.household.playing, theirs.household.playing);
  return {
    household: toHousehold(Object.fromEntries(players), playing),
    window: latest(base.window, ours.window, theirs.window),
    folder: latest(base.folder, ours.folder, theirs.folder),
    recentFiles: latest(base.recentFiles, ours.recentFiles, theirs.recentFiles),
  };
}

/** Two versions of a player's settings as one. With no `base`, theirs fill in what ours leave at its default. */
export function mergePlayer(ours: Settings, theirs: Settings, base = DEFAULT_SETTINGS): Settings {
  return v.parse(playerSettings, merge(base, ours, theirs));
}

function merge(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (isSame(ours, base)) return theirs;
  if (isSame(theirs, base) || !v.is(table, ours) || !v.is(table, theirs)) return ours;
  const [before, mine, other] = [base, ours, theirs].map((value) =>
    v.is(table, value) ? v.parse(table, value) : {},
  );
  const entries = Object.keys({ ...mine, ...other }).map(
    (key) => [key, merge(before?.[key], mine?.[key], other?.[key])] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function latest<Value>(base: Value, ours: Value, theirs: Value): Value {
  return isSame(ours, base) ? theirs : ours;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
