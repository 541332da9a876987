// A text's English is its id. docs/languages.md says how to write one that can be translated.
import { IntlMessageFormat } from 'intl-messageformat';
import { MADE_UP_LANGUAGE, type Language } from './languages';

/** A language, and its translations by their English. What it lacks is shown in English. */
export interface Catalogue {
  readonly language: Language;
  readonly texts: Readonly<Record<string, string>>;
}

/** What a text's placeholders stand for. */
export type Values<Rich = never> = Readonly<Record<string, string | number | Rich>>;

/** The catalogue of the command line, and of any process until it is given another. */
export const ENGLISH: Catalogue = { language: 'en', texts: {} };

// Like a locale, it belongs to the whole process: a message about a file is worded where it is thrown.
let catalogue = ENGLISH;
const formats = new Map<string, IntlMessageFormat>();

/** Has every text from now on worded in a language. */
export function setCatalogue(next: Catalogue): void {
  catalogue = next;
  formats.clear();
}

/** The catalogue in use. Its `language` is the locale for numbers, dates and lists. */
export function currentCatalogue(): Catalogue {
  return catalogue;
}

/**
 * A text in the language in use. With `values` it is read as an ICU message:
 *
 *     t('{count, plural, one {# pod is} other {# pods are}} left.', { count });
 */
export function t(english: string, values?: Values): string {
  return values ? translateToParts(english, values).join('') : lookUp(english);
}

/** The same in parts, where a value is something that is no text, such as an element. */
export function translateToParts<Rich>(english: string, values: Values<Rich>): (string | Rich)[] {
  const format =
    formats.get(english) ??
    new IntlMessageFormat(lookUp(english), catalogue.language, undefined, { ignoreTag: true });
  formats.set(english, format);
  return format.formatToParts<Rich>(values).map(({ value }) => value);
}

/** Marks a text in a table or a view for translation. Whoever shows it passes it through {@link t}. */
export function msg<English extends string>(english: English): English {
  return english;
}

function lookUp(english: string): string {
  if (catalogue.language === MADE_UP_LANGUAGE) return lengthened(english);
  return Object.hasOwn(catalogue.texts, english) ? (catalogue.texts[english] ?? english) : english;
}

// Every vowel outside the placeholders is doubled, which is about what German adds.
function lengthened(english: string): string {
  let depth = 0;
  const letters = Array.from(english, (letter) => {
    depth += Number(letter === '{') - Number(letter === '}');
    return depth === 0 && 'aeiou'.includes(letter) ? letter + letter : letter;
  });
  return english && `‹${letters.join('')}›`;
}
