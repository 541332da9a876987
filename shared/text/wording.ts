import { printable } from './printable';
import { currentCatalogue } from './translate';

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
  const last = all.pop() ?? 'nothing';
  return all.length > 0 ? `${all.join(', ')} or ${last}` : last;
}

/** A whole number with its thousands marked: `2,592,000`. */
export function grouped(number: number): string {
  // Adding 0 turns -0 into 0.
  return (number + 0).toLocaleString(currentCatalogue().language);
}
