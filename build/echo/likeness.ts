// Each sign of a circuit stands beside its like in the other.
const CIRCUIT_SIGNS = 'abABXY12';

/** Some rows in each of the eight ways that they can be turned and mirrored. */
export function orientationsOf(rows: readonly string[]): string[][] {
  let turned = [...rows];
  return Array.from({ length: 8 }, (_, flip) => {
    turned = flip % 2 === 0 ? turned.toReversed() : transposed(turned);
    return turned;
  });
}

/** The same text for all rows that differ only by turning, mirroring or swapping the circuits. */
export function likenessOf(rows: readonly string[]): string {
  return orientationsOf(rows)
    .map((turned) => turned.join(' '))
    .flatMap((text) => [text, text.replace(/./g, inOtherCircuit)])
    .reduce((least, form) => (form < least ? form : least));
}

function inOtherCircuit(sign: string): string {
  const index = CIRCUIT_SIGNS.indexOf(sign);
  return index < 0 ? sign : CIRCUIT_SIGNS.charAt(index ^ 1);
}

function transposed(rows: readonly string[]): string[] {
  return Array.from(rows[0] ?? '', (_, column) => rows.map((row) => row.charAt(column)).join(''));
}
