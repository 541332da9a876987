import * as v from 'valibot';
import { isEntry, type Entry } from '../../shared/store/ledger/entry';
import { Ledger } from '../../shared/store/ledger/ledger';
import { toPlayerName } from '../../shared/text/player-name';

const PREFIX = 'rewind-arcade/';
const STORED_ENTRIES = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()));

// A browser may deny an attachment its storage. Then this is all, and lasts until a reload.
const thisVisit = new Map<string, string>();

/** The visitor's name, or the default one. */
export function recallName(): string {
  return toPlayerName(recall('name') ?? '');
}

/** Keeps the visitor's name. */
export function rememberName(name: string): void {
  remember('name', name);
}

/** The visitor's ledger. */
export function recallEntries(): Entry[] {
  const stored = v.safeParse(STORED_ENTRIES, recall('ledger'));
  return stored.success ? stored.output.filter(isEntry) : [];
}

/** Merges entries into the visitor's ledger. */
export function rememberEntries(entries: readonly Entry[]): void {
  remember(
    'ledger',
    JSON.stringify(Ledger.EMPTY.merge([...recallEntries(), ...entries]).entries()),
  );
}

function recall(key: string): string | null {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    thisVisit.set(key, value);
  }
}
