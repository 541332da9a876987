import type { Level, LevelFormat } from '../../shared/engine/level';
import { currentCatalogue, t } from '../../shared/text/translate';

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
  return level === sample || builtIn.includes(level) ? t(text) : text;
}

/** A text in capital letters, by the rules of the language in use. */
export function inCapitals(text: string): string {
  return text.toLocaleUpperCase(currentCatalogue().language);
}
