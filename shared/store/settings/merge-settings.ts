import * as v from 'valibot';
import { toHousehold } from '../../household';
import { table } from './settings-schema';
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
  const { household, ...windowState } = merge(base, ours, theirs);
  return { ...windowState, household: toHousehold(household.players, household.playing) };
}

/** Two versions of some plain data as one, field by field. Where both differ from `base`, ours wins. */
export function merge<Value>(base: Value, ours: Value, theirs: Value): Value;
export function merge(base: unknown, ours: unknown, theirs: unknown): unknown {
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

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
