import { printable } from './printable';
import { currentCatalogue, t } from './translate';

const EXCERPT_LIMIT = 40;

/** Text from a file, made short and safe to show in a message. */
export function excerpt(text: string, limit: number = EXCERPT_LIMIT): string {
  return printable(text.slice(0, limit).replace(/\s/g, ' ')) + (text.length > limit ? '…' : '');
}

/** An {@link excerpt} in quotation marks. */
export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}

/** Choices as a sentence lists them: `left, right or press`. */
export function oneOf(choices: Iterable<string>): string {
  const all = [...new Set(choices)];
  const last = all.pop() ?? '';
  // Translators: The end of a list of choices: "left, right or press".
  return all.length > 0 ? t('{others} or {last}', { others: all.join(', '), last }) : last;
}

/** A whole number with its thousands marked: `2,592,000`. */
export function grouped(number: number): string {
  // Adding 0 turns -0 into 0.
  return (number + 0).toLocaleString(currentCatalogue().language);
}

/** Says that an attribute or a column does not hold a whole number within its limits, if it has any. */
export function notWhole(name: string, found: string, min = -Infinity, max = Infinity): string {
  const values = { name, min, max, text: quoted(found) };
  if (max < Number.MAX_SAFE_INTEGER)
    return t(
      '"{name}" must be a whole number from {min, number} to {max, number}, not {text}.',
      values,
    );
  return min > Number.MIN_SAFE_INTEGER
    ? t('"{name}" must be a whole number from {min, number}, not {text}.', values)
    : t('"{name}" must be a whole number, not {text}.', values);
}
