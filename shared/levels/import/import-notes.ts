import type { Drop } from '../../games/breakout/brick';
import type { BreakoutLevel } from '../../games/breakout/level';
import { hasBrickToBreak, NOTHING_TO_BREAK } from '../../games/breakout/level-checks';
import { msg, t } from '../../text/translate';
import { entryOf, type PackEntry } from '../pack';

/** What one of another game's drops becomes here. */
export interface DropMapping {
  /** Null if nothing of ours is near it. */
  readonly drop: Drop | null;
  /** What the other game calls it, unless ours does the same. */
  readonly was?: string;
}

/** Collects what the import of one level had to change. */
export class ImportNotes {
  private readonly notes = new Set<string>();
  private readonly changed = new Set<string>();
  private readonly leftOut = new Set<string>();

  /** Notes a change, once however often it is made. */
  add(note: string): void {
    this.notes.add(note);
  }

  /** Our drop for another game's, noting any difference. */
  map({ drop, was }: DropMapping): Drop | null {
    if (was && drop) this.changed.add(t('{before} to {after}', { before: t(was), after: drop }));
    else if (was) this.leftOut.add(t(was));
    return drop;
  }

  /** The imported level, with all that was noted. */
  entryFor(level: BreakoutLevel): PackEntry {
    const listed = (sentence: string, items: Set<string>): string[] =>
      items.size > 0 ? [t(sentence, { drops: [...items].sort().join(', ') })] : [];
    return entryOf(level, [
      ...(hasBrickToBreak(level) ? [] : [t(NOTHING_TO_BREAK)]),
      ...listed(msg('Drops changed: {drops}.'), this.changed),
      ...listed(msg('Drops left out: {drops}.'), this.leftOut),
      ...this.notes,
    ]);
  }
}
