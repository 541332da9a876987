import { groupBy } from '../../group-by';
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

  // A page that comes out the same is kept, so that nothing need be written or drawn again.
  private change(entries: readonly Entry[], combine: Combine): Ledger {
    const pages = { ...this.pages };
    for (const ofKind of groupBy(entries, ({ kind }) => kind).values()) {
      const { kind } = ofKind[0];
      const page = new Map<string, Entry>(pages[kind]);
      for (const entry of ofKind) {
        const held = page.get(lineKey(entry));
        const next = combine(entry, held);
        if (JSON.stringify(held?.value) === JSON.stringify(next?.value)) continue;
        if (next) page.set(lineKey(entry), next);
        else page.delete(lineKey(entry));
        Object.assign(pages, { [kind]: page });
      }
    }
    return new Ledger(pages);
  }
}

type Combine = <Of extends Kind>(entry: Entry<Of>, held?: Entry<Of>) => Entry<Of> | undefined;

function mergeEntries<Of extends Kind>(entry: Entry<Of>, held?: Entry<Of>): Entry<Of> {
  return held ? { ...held, value: ENTRY_KINDS[entry.kind].merge(held.value, entry.value) } : entry;
}

function lineKey({ player, subject }: Omit<EntryKey, 'kind'>): string {
  return `${player ?? ''} ${subject}`;
}
