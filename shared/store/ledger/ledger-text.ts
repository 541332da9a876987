import * as v from 'valibot';
import { isEntry, type Entry } from './entry';
import type { Kind } from './entry-kinds';

const JSON_OBJECT = v.pipe(v.string(), v.parseJson(), v.looseObject({}));

/** Reads a line at a time, so that a damaged entry costs no other. Lines are numbered from 1. */
export function parseEntries(
  kind: Kind,
  bytes: Uint8Array,
): { entries: Entry[]; damagedLines: number[] } {
  const entries: Entry[] = [];
  const damagedLines: number[] = [];
  for (const [index, line] of new TextDecoder().decode(bytes).split('\n').entries()) {
    if (line.trim() === '') continue;
    // Only the app writes these files, so a byte that is not UTF-8 is damage.
    const fields = line.includes('\ufffd') ? null : v.safeParse(JSON_OBJECT, line);
    const entry = fields?.success && { player: null, ...fields.output, kind };
    if (isEntry(entry)) entries.push(entry);
    else damagedLines.push(index + 1);
  }
  return { entries, damagedLines };
}

/** Entries of one kind as the text of their file: a line of JSON for each. */
export function formatEntries(entries: readonly Entry[]): string {
  const lineOf = ({ player, subject, value }: Entry): string =>
    JSON.stringify({ player: player ?? undefined, subject, value }).replaceAll('\ufffd', '\\ufffd');
  return entries.map((entry) => `${lineOf(entry)}\n`).join('');
}
