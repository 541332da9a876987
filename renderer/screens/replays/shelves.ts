import { FRAMES_PER_SECOND, isTurnBased, modeKey } from '../../../shared/engine/game';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { isDrawing, isEcho } from '../../../shared/engine/mode-kind';
import { boardOf } from '../../../shared/scores/score-row';
import { isKeptForGood } from '../../../shared/store/replays/kept-for-good';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { msg } from '../../../shared/text/translate';
import { findView } from '../../games/catalogue';

const SCRAP_SECONDS = 10;
const SCRAP_TURNS = 5;

/** The groups of the library, in order. `aside` is shut until the player opens it. */
export const SHELF_TITLES = {
  unfinished: msg('Rounds to continue'),
  best: msg('Best rounds, and rounds that you kept'),
  other: msg('Other rounds'),
  aside: msg('Short tries, tests and rounds from challenges'),
} as const;

/** One of the library's groups. */
export type ShelfId = keyof typeof SHELF_TITLES;

/** Entries that are listed together. A list that is not grouped is one shelf with no id. */
export interface Shelf {
  readonly id: ShelfId | null;
  readonly entries: readonly LibraryEntry[];
}

/** The shelf of each entry of a library, for whoever is playing. */
export function shelve(
  entries: readonly LibraryEntry[],
  playing: PlayerId,
): Map<LibraryEntry, ShelfId> {
  const bests = bestScores(entries);
  const shelfOf = (entry: LibraryEntry): ShelfId => {
    const kept = isKeptForGood(entry);
    if (!kept && isClutter(entry)) return 'aside';
    if (isUnfinished(entry) && entry.owner === playing) return 'unfinished';
    return kept || entry.use === 'records' || bests.has(entry) ? 'best' : 'other';
  };
  return new Map(entries.map((entry) => [entry, shelfOf(entry)]));
}

/** Whether a round waits to be continued. A drawing has no end, so its title says that it is done. */
export function isUnfinished({ slot, title, definition }: LibraryEntry): boolean {
  return slot !== null && !(title !== '' && isDrawing(findView(definition.id)?.game));
}

// The app stored these unasked. A file that somebody put in the folder is never clutter.
function isClutter({ use, slot, purpose, definition, frames }: LibraryEntry): boolean {
  if (use === 'table-rows' || use === 'challenges' || use === 'friends-bests') return true;
  const view = findView(definition.id);
  // A try at a challenge cannot be made again, however short it is.
  if (!view || (use !== 'recent' && use !== 'to-continue') || slot === 'challenge') return false;
  const { game, stages } = view;
  // The best win of a puzzle is a record, so a recent attempt is one that failed or was beaten.
  const isAttempt = use === 'recent' && (stages?.open === 'all' || isEcho(game));
  const scrapFrames = isTurnBased(game) ? SCRAP_TURNS : SCRAP_SECONDS * FRAMES_PER_SECOND;
  return purpose === 'test' || isAttempt || (frames ?? 0) < scrapFrames;
}

/** Each player's highest score on each board. */
function bestScores(entries: readonly LibraryEntry[]): Set<LibraryEntry> {
  const bests = new Map<string, LibraryEntry>();
  for (const entry of entries) {
    const { use, definition, owner, player, rewinds, score } = entry;
    if (use !== 'score' || !score) continue;
    const key = `${modeKey(definition.id)} ${boardOf(rewinds)} ${owner ?? player}`;
    if (score >= (bests.get(key)?.score ?? score)) bests.set(key, entry);
  }
  return new Set(bests.values());
}
