import { isDay } from '../../shared/challenges/daily';
import type { Level, LevelFormat } from '../../shared/engine/level';
import { currentCatalogue, t } from '../../shared/text/translate';
import { dayText } from '../wording/phrases';

/** A text in a view's table. One that holds values is a function, which words it when it is shown. */
export type ViewText = string | (() => string);

/** A view's text in the language in use. */
export function shownText(text: ViewText): string {
  return typeof text === 'string' ? t(text) : text();
}

/** A level's name or other words. They are translated only if the level came with the game. */
export function levelText(
  { sample, builtIn }: Pick<LevelFormat, 'sample' | 'builtIn'>,
  level: Level,
  text: string,
): string {
  return level === sample || builtIn.includes(level) ? t(text) : shownLevelName(text);
}

/** The name of a level that did not come with the game. One that the app made up is kept in English, and shown translated. */
export function shownLevelName(name: string): string {
  const [, number] = /^Level (\d+)$/.exec(name) ?? [];
  if (number) return t('Level {number}', { number });
  const day = name.replace(/^Puzzle of /, '');
  return day !== name && isDay(day)
    ? t('Puzzle of {day}', { day: dayText(day, { dateStyle: 'medium' }) })
    : name;
}

/** A text in capital letters, by the rules of the language in use. */
export function inCapitals(text: string): string {
  return text.toLocaleUpperCase(currentCatalogue().language);
}
