import type { Entry, EntryKey } from './entry';
import { ENTRY_KINDS, KIND_NAMES, type Kind, type ValueOf } from './entry-kinds';

type Page<Of extends Kind> = ReadonlyMap<string, Entry<Of>>;
type Pages = { [Of in Kind]?: Page<Of> };

/** All that is known of the players and their challenges, as a value. A change makes a new ledger. */
export class Ledger {
  static readonly EMPTY = new Ledger({});

  private constructor(private readonly pages: Readonly<Pages>) {}

  /** An entry's value, if there is such an entry. */
  get<Of extends Kind>({ kind, ...key }: EntryKey<Of>): ValueOf<Of> | undefined {
    return this.pages[kind]?.get(lineKey(key))?.value;
  }

  /** Every entry of a kind, oldest first. */
  all<Of extends Kind>(kind: Of): Entry<Of>[] {
    return [...(this.pages[kind]?.values() ?? [])];
  }

  /** Every entry of some kinds. */
  entries(kinds: readonly Kind[] = KIND_NAMES): Entry[] {
    return kinds.flatMap((kind) => this.all(kind));
  }

  /** With these entries in place of any that it has under their keys. */
  set(entries: readonly Entry[]): Ledger {
    return this.change(entries, (entry) => entry);
  }

  /** With these entries combined with any that it has, each as its kind says. */
  merge(entries: readonly Entry[]): Ledger {
    return this.change(entries, mergeEntries);
  }

  /** Without these entries. */
  delete(entries: readonly Entry[]): Ledger {
    return this.change(entries, () => undefined);
  }

  /** The kinds in which it differs from a ledger that it was made from. */
  changedSince(earlier: Ledger): Kind[] {
    return KIND_NAMES.filter((kind) => this.pages[kind] !== earlier.pages[kind]);
  }

  private change(entries: readonly Entry[], combine: Combine): Ledger {
    const pages = { ...this.pages };
    for (const kind of new Set(entries.map((entry) => entry.kind))) {
      const held = new Map<string, Entry>(pages[kind]);
      const ofKind = entries.filter((entry) => entry.kind === kind);
      if (changePage(held, ofKind, combine)) Object.assign(pages, { [kind]: held });
    }
    return new Ledger(pages);
  }
}

type Combine = <Of extends Kind>(entry: Entry<Of>, held?: Entry<Of>) => Entry<Of> | undefined;

/** False if the entries change nothing, so that nothing need be written or drawn again. */
function changePage(
  page: Map<string, Entry>,
  entries: readonly Entry[],
  combine: Combine,
): boolean {
  let changed = false;
  for (const entry of entries) {
    const key = lineKey(entry);
    const held = page.get(key);
    const next = combine(entry, held);
    changed ||= JSON.stringify(held?.value) !== JSON.stringify(next?.value);
    if (next) page.set(key, next);
    else page.delete(key);
  }
  return changed;
}

function mergeEntries<Of extends Kind>(entry: Entry<Of>, held?: Entry<Of>): Entry<Of> {
  return held ? { ...held, value: ENTRY_KINDS[entry.kind].merge(held.value, entry.value) } : entry;
}

function lineKey({ player, subject }: Omit<EntryKey, 'kind'>): string {
  return `${player ?? ''} ${subject}`;
}
