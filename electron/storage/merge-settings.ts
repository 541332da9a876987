import * as v from 'valibot';
import { table } from './settings-shape';

/**
 * The text of a settings file that two have changed since `base`: the app (`ours`), and whoever
 * wrote what is on the disk (`theirs`). Where both changed a value ours wins, but stars never go down.
 */
export function mergeSettings(base: string, ours: string, theirs: string): string {
  if (theirs === base) return ours;
  const merged = merge(JSON.parse(base), JSON.parse(ours), JSON.parse(theirs), false);
  return `${JSON.stringify(merged, null, 2)}\n`;
}

function merge(base: unknown, ours: unknown, theirs: unknown, isProgress: boolean): unknown {
  if (JSON.stringify(ours) === JSON.stringify(base)) return theirs;
  if (isProgress && typeof ours === 'number' && typeof theirs === 'number') {
    return Math.max(ours, theirs);
  }
  if (!v.is(table, ours) || !v.is(table, theirs)) return ours;
  const [before, mine, other] = [base, ours, theirs].map((value) =>
    v.is(table, value) ? v.parse(table, value) : {},
  );
  return Object.fromEntries(
    Object.keys({ ...mine, ...other }).map((key) => [
      key,
      merge(before?.[key], mine?.[key], other?.[key], isProgress || key === 'progress'),
    ]),
  );
}
