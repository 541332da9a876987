import type { Line } from '../../../shared/engine/history/line';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { findView, fullTitle } from '../../games/catalogue';
import type { CheckedRound } from '../checked-round';

/** A round's score and length; null where it has none. */
export type Figures = Pick<LibraryEntry, 'score' | 'frames'>;

/** The real figures of the entries that were found to declare others. */
export type Corrections = ReadonlyMap<LibraryEntry, Figures>;

type Order = (a: LibraryEntry, b: LibraryEntry) => number;

const newest: Order = (a, b) => Number(b.date > a.date) - Number(b.date < a.date);

/** The ways to sort the library, by the name that the window shows. */
export const ORDERS: Readonly<Record<string, Order>> = {
  Newest: newest,
  Oldest: (a, b) => newest(b, a),
  'Highest score': (a, b) => (b.score ?? -1) - (a.score ?? -1),
  Longest: (a, b) => (b.frames ?? -1) - (a.frames ?? -1),
  Player: (a, b) => a.player.localeCompare(b.player),
};

/** What the player is looking for. */
export interface Query {
  readonly text: string;
  /** Empty for every game. */
  readonly game: string;
  readonly order: string;
}

/** An entry's game and mode, even if only a newer version can play it. */
export function titleOf({ definition: { id } }: LibraryEntry): string {
  const view = findView(id);
  return view ? fullTitle(view) : `${id.game} ${id.mode}`;
}

/** What tells an entry from others of its mode, if anything: its title, challenge or, once played, puzzle. */
export function headingOf({ title, challenge }: LibraryEntry, line?: Line): string {
  const stages = line && findView(line.game.id)?.stages;
  const stage = stages?.open === 'all' ? stages.progress(line?.end.state).stage : 0;
  return title || (challenge?.name ?? stages?.names[stage - 1] ?? '');
}

/** The figures that playing a round showed. */
export function figuresOf(checked: CheckedRound): Figures {
  if ('refusal' in checked) return { score: null, frames: null };
  const { status, length } = checked.round.line;
  return { score: status.score, frames: length };
}

/** Adds an entry's real figures, if they are not what it was taken to have. */
export function corrected(known: Corrections, entry: LibraryEntry, real: Figures): Corrections {
  const { score, frames } = known.get(entry) ?? entry;
  return score === real.score && frames === real.frames ? known : new Map(known).set(entry, real);
}

/** Why an entry is in the library, in a word; null for a file that was only put there. */
export function tagOf({ use, slot, title, autosave }: LibraryEntry): string | null {
  if (slot)
    return { main: 'Unfinished', practice: 'Practice', race: 'Race', challenge: 'Challenge' }[slot];
  if (use === 'score') return 'Score';
  if (use === 'records') return 'Record';
  if (use === 'table-rows' || use === 'challenges') return 'Challenge';
  if (use === 'friends-bests') return 'Record';
  if (title !== '' || (use === 'kept' && autosave !== null)) return 'Kept';
  return use === 'recent' ? 'Recent' : null;
}

/** The entries that hold every word of the query, in its order. Ties go to the newest. */
export function search(
  entries: readonly LibraryEntry[],
  { text, game, order }: Query,
  corrections: Corrections,
): LibraryEntry[] {
  const real = (entry: LibraryEntry): LibraryEntry =>
    corrections.has(entry) ? { ...entry, ...corrections.get(entry) } : entry;
  const words = folded(text).split(/\s+/).filter(Boolean);
  const matches = (entry: LibraryEntry): boolean =>
    words.every((word) =>
      folded(
        `${entry.title} ${entry.challenge?.name ?? ''} ${titleOf(entry)} ${entry.player} ${entry.file.name}`,
      ).includes(word),
    );
  return entries
    .filter((entry) => (game === '' || entry.definition.id.game === game) && matches(entry))
    .sort((a, b) => (ORDERS[order]?.(real(a), real(b)) ?? 0) || newest(a, b));
}

// So that "zoe" finds Zoë.
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
