import { challengeOf } from '../../../shared/engine/history/challenge';
import type { Line } from '../../../shared/engine/history/line';
import { playerNamed, type Household } from '../../../shared/household';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { isUnnamed } from '../../../shared/text/player-name';
import { msg, t } from '../../../shared/text/translate';
import { findView, fullTitle } from '../../games/catalogue';
import { challengeName } from '../../wording/phrases';
import type { CheckedRound } from '../checked-round';
import { isUnfinished, type Shelf, type ShelfId } from './shelves';

/** What a file declares and playing it can correct. The score and length are null where it has none. */
export type Figures = Pick<LibraryEntry, 'score' | 'frames' | 'owner'>;

/** The real figures of the entries that were found to declare others. */
export type Corrections = ReadonlyMap<LibraryEntry, Figures>;

type Compare = (a: LibraryEntry, b: LibraryEntry) => number;

const newest: Compare = (a, b) => Number(b.date > a.date) - Number(b.date < a.date);

/** The ways to sort the library. */
export const ORDERS = [
  // Translators: A way to sort replays: under headings, such as "Rounds to continue".
  { id: 'grouped', label: msg('In groups'), compare: newest },
  { id: 'newest', label: msg('Newest'), compare: newest },
  { id: 'oldest', label: msg('Oldest'), compare: (a, b) => newest(b, a) },
  {
    id: 'score',
    label: msg('Highest score'),
    compare: (a, b) => (b.score ?? -1) - (a.score ?? -1),
  },
  { id: 'length', label: msg('Longest'), compare: (a, b) => (b.frames ?? -1) - (a.frames ?? -1) },
  { id: 'player', label: msg('By player'), compare: (a, b) => a.player.localeCompare(b.player) },
] as const satisfies readonly { id: string; label: string; compare: Compare }[];

/** What the player is looking for. */
export interface Query {
  readonly text: string;
  /** Empty for every game. */
  readonly game: string;
  readonly order: (typeof ORDERS)[number]['id'];
}

/**
 * Whose round it is: the name that its owner has now, or else the one in its file. A round that was
 * given another player's name keeps that.
 */
export function playerOf(
  { owner, player }: Pick<LibraryEntry, 'owner' | 'player'>,
  household: Household,
): string {
  const name = owner === null ? undefined : household.players[owner]?.name;
  if (name === undefined || name === player || isUnnamed(name)) return player;
  return !isUnnamed(player) && playerNamed(household, player) ? player : name;
}

/** An entry's game and mode, if this version has them. */
export function titleOf({ definition: { id } }: LibraryEntry): string {
  const view = findView(id);
  return view ? fullTitle(view) : t('A game from a newer version');
}

/** What tells an entry from others of its mode, if anything: its title, challenge or, once played, puzzle. */
export function headingOf({ title, challenge, definition }: LibraryEntry, line?: Line): string {
  if (title) return title;
  if (challenge) return challengeName(challengeOf(definition.id, challenge));
  const stages = line && findView(line.game.id)?.stages;
  const stage = stages?.open === 'all' ? stages.progress(line?.end.state).stage : 0;
  return t(stages?.names[stage - 1] ?? '');
}

/** The figures that playing a round showed. */
export function figuresOf(checked: CheckedRound): Figures {
  if ('refusal' in checked) return { score: null, frames: null, owner: null };
  const { line, owner } = checked.round;
  return { score: line.status.score, frames: line.length, owner };
}

/** Adds an entry's real figures, if they are not what it was taken to have. */
export function corrected(known: Corrections, entry: LibraryEntry, real: Figures): Corrections {
  const { score, frames, owner } = known.get(entry) ?? entry;
  const isRight = score === real.score && frames === real.frames && owner === real.owner;
  return isRight ? known : new Map(known).set(entry, real);
}

/** Why an entry is in the library, in a word or two; null where there is nothing to say. */
export function tagOf(entry: LibraryEntry): string | null {
  const { use, slot, purpose } = entry;
  // Translators: A noun: a round that was played to try a level out in its editor.
  if (purpose === 'test') return t('Level test');
  if (slot && isUnfinished(entry)) {
    return {
      main: t('Unfinished'),
      practice: t('Practice'),
      race: t('Race'),
      challenge: t('Challenge'),
    }[slot];
  }
  if (use === 'score') return t('High score');
  if (use === 'records' || use === 'friends-bests') return t('Best');
  return use === 'table-rows' || use === 'challenges' ? t('Challenge') : null;
}

/** The entries that hold every word of the query, in its order. Ties go to the newest. */
export function search(
  entries: readonly LibraryEntry[],
  { text, game, order }: Query,
  corrections: Corrections,
  household: Household,
): LibraryEntry[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const compare: Compare = ORDERS.find(({ id }) => id === order)?.compare ?? newest;
  return entries
    .filter(({ definition }) => game === '' || definition.id.game === game)
    .map((entry) => {
      const real = { ...entry, ...corrections.get(entry) };
      return { entry, shown: { ...real, player: playerOf(real, household) } };
    })
    .filter(({ entry, shown }) => words.length === 0 || holdsAll(entry, shown.player, words))
    .sort((a, b) => compare(a.shown, b.shown) || newest(a.shown, b.shown))
    .map(({ entry }) => entry);
}

/** What a search found, on its shelves. Words that were typed find the clutter too. */
export function arrange(
  found: readonly LibraryEntry[],
  { text, order }: Query,
  shelves: ReadonlyMap<LibraryEntry, ShelfId>,
): Shelf[] {
  if (text.trim() !== '') return [{ id: null, entries: found }];
  const shelfOf = (entry: LibraryEntry): ShelfId | null => {
    const id = shelves.get(entry) ?? null;
    return order === 'grouped' || id === 'aside' ? id : null;
  };
  return ([null, 'unfinished', 'best', 'other', 'aside'] as const)
    .map((id) => ({ id, entries: found.filter((entry) => shelfOf(entry) === id) }))
    .filter(({ entries }) => entries.length > 0);
}

function holdsAll(entry: LibraryEntry, nameNow: string, words: readonly string[]): boolean {
  const { title, challenge, player, file } = entry;
  const text = folded(
    [title, challenge?.name, titleOf(entry), player, nameNow, file.name].join(' '),
  );
  return words.every((word) => text.includes(word));
}

// So that "zoe" finds Zoë.
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
