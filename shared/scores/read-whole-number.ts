const LONGEST_NUMBER = 32;
const BARE = /^\d{1,15}$/;
const FULL_WIDTH = /[\uff01-\uff5e]/g;

// Scores are whole, so `4,210` and `4.210` both have thousands, and only zeros may follow a point.
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.'’\s])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,]0+)?$/;
const PLAIN = /^([+-]?\d+)(?:[.,]0+)?$/;
const SCIENTIFIC = /^[+-]?\d(?:[.,](\d+))?e\+?(\d+)$/i;

const TWO_WAYS = /^[+-]?[1-9]\d{0,2}([.,])000$/;

/** What stands before a number's fraction. */
export type DecimalMark = '.' | ',';

/** The mark in a number such as `980.000`, which is whole whether that marks thousands or not. */
export function doubtfulMark(spelling: string): string | undefined {
  return TWO_WAYS.exec(spelling)?.[1];
}

/** The decimal mark that some numbers show between them; null if they show none, or both. */
export function decimalMarkOf(spellings: readonly string[]): DecimalMark | null {
  const shown = spellings
    .filter((text) => /[.,]/.test(text) && !doubtfulMark(text) && readWholeNumber(text) !== null)
    .map((text) => {
      const thousands = GROUPED.exec(text)?.[2];
      const hasPoints = thousands === ',' || (thousands !== '.' && text.includes('.'));
      return hasPoints ? '.' : ',';
    });
  const [only = null, other] = new Set(shown);
  return other ? null : only;
}

/** A whole number as people and spreadsheets spell it, or null. `980.000` is 980,000. */
export function readWholeNumber(spelling: string): number | null {
  if (spelling.length > LONGEST_NUMBER) return null;
  if (BARE.test(spelling)) return Number(spelling);
  const text = spelling
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/^'/, '')
    .replace('−', '-');
  const digits = (GROUPED.exec(text) ?? PLAIN.exec(text))?.[1];
  const value = digits === undefined ? readScientific(text) : Number(digits.replace(/[^\d-]/g, ''));
  // Adding 0 turns -0 into 0.
  return Number.isSafeInteger(value) ? value + 0 : null;
}

/** `4.210E+03` is 4210, but `4.29E+09` has lost its last digits. */
function readScientific(text: string): number {
  const [, fraction = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  return fraction.length >= Number(exponent) ? Number(text.replace(',', '.')) : NaN;
}
