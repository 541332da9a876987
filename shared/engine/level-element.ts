import { t } from '../text/translate';
import { oneOf, quoted } from '../text/wording';

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** As much of an XML element as a game needs to read a level. Names are in lower case. */
export interface LevelElement {
  readonly text: string;
  children(name: string): LevelElement[];
  child(name: string): LevelElement | null;
  attribute(name: string): string | null;
  whole(name: string, min: number, max: number): number | null;
  lacks(attribute: string): never;
  /** An error that will be reported with this element's line. */
  fault(message: string): Error;
}

/** An element to write: `@name` is an attribute, `#text` is its text, and the rest are children. */
export interface LevelNode {
  readonly [key: string]: string | number | LevelNode | readonly LevelNode[] | undefined;
}

/** The least and the most that a number may be. */
type Range = readonly [min: number, max: number];

/** An attribute that is a number in a range. It is required unless there is a `fallback`. */
export function readNumber(
  element: LevelElement,
  name: string,
  range: Range,
  fallback?: number,
): number {
  const text = element.attribute(name);
  return text === null ? (fallback ?? element.lacks(name)) : toNumber(element, name, text, range);
}

/** An attribute that lists numbers in a range, with spaces between them. */
export function readNumbers(element: LevelElement, name: string, range: Range): number[] {
  const words = element.attribute(name)?.match(/\S+/g) ?? [];
  return words.map((word) => toNumber(element, name, word, range));
}

/** A required attribute that is one of some words, in any case. */
export function readChoice<Choice extends string>(
  element: LevelElement,
  name: string,
  choices: readonly Choice[],
): Choice {
  const text = element.attribute(name) ?? element.lacks(name);
  const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (choice) return choice;
  throw element.fault(
    t('{text} is an unknown {name} (expected {choices}).', {
      text: quoted(text),
      name,
      choices: oneOf(choices),
    }),
  );
}

/** The children of a name, of which there may be only so many. */
export function readChildren(element: LevelElement, name: string, most: number): LevelElement[] {
  const children = element.children(name);
  const excess = children[most];
  if (excess)
    throw excess.fault(
      t('There are more <{name}> elements than the limit of {most}.', { name, most }),
    );
  return children;
}

/** An element that has these attributes. Those with no value, or an empty one, are left out. */
export function withAttributes(
  values: Readonly<Record<string, string | number | null | undefined>>,
): LevelNode {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === null || value === undefined || value === '' ? [] : [[`@${name}`, value] as const],
  );
  return Object.fromEntries(given);
}

/** A number with a point or a comma before its fraction; NaN for any other text. */
export function parseDecimal(text: string): number {
  // Adding 0 turns -0, which has a checksum of its own, into 0.
  return DECIMAL.test(text) ? Number(text.replace(',', '.')) + 0 : NaN;
}

function toNumber(element: LevelElement, name: string, text: string, [min, max]: Range): number {
  const value = MAYBE_THOUSANDS.test(text) ? NaN : parseDecimal(text);
  if (value >= min && value <= max) return value;
  throw element.fault(
    t('"{name}" must be a number from {min} to {max}, not {text}.', {
      name,
      min,
      max,
      text: quoted(text),
    }),
  );
}
