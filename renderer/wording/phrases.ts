import { isDaily } from '../../shared/challenges/daily';
import type { Contender, Outcome } from '../../shared/challenges/standings';
import { FRAMES_PER_SECOND, isTurnBased, type Game } from '../../shared/engine/game';
import type { Challenge } from '../../shared/engine/history/challenge';
import { isEcho } from '../../shared/engine/mode-kind';
import type { KeptContender } from '../../shared/store/tables/table-rows';
import { isUnnamed } from '../../shared/text/player-name';
import { currentCatalogue, t } from '../../shared/text/translate';
import { grouped } from '../../shared/text/wording';

/** A frame number as the clock shows it: `1:05.50`, or `Turn 12`. */
export function clockText(game: Game, frame: number): string {
  if (isTurnBased(game)) return t('Turn {turn}', { turn: frame });
  const hundredths = Math.floor((100 * (frame % FRAMES_PER_SECOND)) / FRAMES_PER_SECOND);
  return `${durationText(frame / FRAMES_PER_SECOND)}.${twoDigits(hundredths)}`;
}

/** How long a round is: `1:05`, or `12 turns`. */
export function lengthText(game: Game, frames: number): string {
  if (isTurnBased(game)) return turnsText(frames);
  return durationText(frames / FRAMES_PER_SECOND);
}

/** Whole seconds as `1:05` or `2:01:05`. */
export function durationText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

/** A number of selves: `1 self`, `3 selves`. */
export function selvesText(count: number): string {
  return t('{count, plural, one {# self} other {# selves}}', { count });
}

/** A score in words: `1 point`, `1,200 points`. */
export function pointsText(score: number): string {
  return t('{score, plural, one {# point} other {# points}}', { score });
}

/** Stars won, of those that could be: `2 of 3 stars`. */
export function starsText(won: number, total: number): string {
  return t('{won, number} of {total, plural, one {# star} other {# stars}}', { won, total });
}

/** What a round on players' levels came to, given its `levelFigure`: `1,200 points`, or `2 selves`. */
export function figureText(game: Game, figure: number): string {
  return isEcho(game) ? selvesText(-figure) : pointsText(figure);
}

/** A rank in words: `1st`, `22nd`, `113th`. */
export function ordinal(rank: number): string {
  return t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { rank });
}

/** A rank among so many: `2nd of 15`. */
export function placeText(rank: number, total: number): string {
  return t('{rank} of {total, number}', { rank: ordinal(rank), total });
}

/** A part of a whole as `75%`, or a dash if there was no whole. */
export function percentText(part: number, whole: number): string {
  return whole === 0
    ? '–'
    : (part / whole).toLocaleString(currentCatalogue().language, { style: 'percent' });
}

/** An ISO 8601 time as a day in the player's own calendar. Any other text stays as it is. */
export function dateText(date: string): string {
  const time = /^\d{4}-\d\d-\d\dT/.test(date) ? Date.parse(date) : NaN;
  return Number.isNaN(time)
    ? date
    : new Date(time).toLocaleDateString(dateLocale(), { dateStyle: 'medium' });
}

/** The title that a round is offered: its mode, and its day if that is known. */
export function suggestedTitle(mode: string, date: string | null): string {
  return date === null ? mode : `${mode}, ${dateText(date)}`;
}

/** Which try at a challenge a round was: `first try`, `try 3`, or nothing if it does not say. */
export function attemptText(attempt: number | null): string {
  if (attempt === null) return '';
  return attempt === 1 ? t('first try') : t('try {attempt, number}', { attempt });
}

/** What to call a challenge. A daily one is named by its date, which is written as people read it. */
export function challengeName(challenge: Challenge): string {
  return isDaily(challenge)
    ? t('Daily challenge, {day}', { day: dayText(challenge.name) })
    : challenge.name;
}

/** What to call whoever is raced against. */
export function ghostName(ghost: Pick<Contender, 'player' | 'program'>): string {
  return isUnnamed(ghost.player) && !ghost.program ? t('Ghost') : markedName(ghost);
}

/** A name as a list shows it. A program is marked as one. */
export function markedName({ player, program }: Pick<Contender, 'player' | 'program'>): string {
  if (!program) return player;
  return isUnnamed(player) ? t('A program') : t('{player} (program)', { player });
}

/** What a table calls a player: by their file, if they have no name. */
export function contenderName(row: Pick<KeptContender, 'player' | 'program' | 'fileName'>): string {
  const { player, program, fileName } = row;
  return isUnnamed(player) && fileName && !program
    ? t('{fileName} (no name)', { fileName })
    : markedName(row);
}

/** What a round is ranked by: `1,240`, or `2 selves, 14 turns`. */
export function outcomeText({ score, win }: Outcome): string {
  if (!win) return grouped(score);
  return `${selvesText(win.selves)}, ${turnsText(win.turns)}`;
}

/** A day such as `2026-12-25` in the player's own words. */
export function dayText(
  day: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return new Date(day).toLocaleDateString(dateLocale(), { ...parts, timeZone: 'UTC' });
}

function turnsText(count: number): string {
  return t('{count, plural, one {# turn} other {# turns}}', { count });
}

// The system knows a player's region, and so how they write a date, which the language alone does not say.
function dateLocale(): string {
  const { language } = currentCatalogue();
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  return locale.startsWith(`${language}-`) ? locale : language;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}
