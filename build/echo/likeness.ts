const OTHER_CIRCUIT: Readonly<Record<string, string>> = Object.fromEntries(
  ['ab', 'AB', 'XY', '12'].flatMap(([one = '', other = '']) => [
    [one, other],
    [other, one],
  ]),
);

/** The same text for all rows that differ only by turning, mirroring or swapping the circuits. */
export function likenessOf(rows: readonly string[]): string {
  const forms: string[] = [];
  let grid = rows.map((row) => [...row]);
  for (let flip = 0; flip < 8; flip++) {
    grid = flip % 2 === 0 ? grid.toReversed() : transposed(grid);
    const text = grid.map((row) => row.join('')).join(' ');
    forms.push(
      text,
      text.replace(/./g, (sign) => OTHER_CIRCUIT[sign] ?? sign),
    );
  }
  return forms.reduce((least, form) => (form < least ? form : least));
}

function transposed(grid: readonly (readonly string[])[]): string[][] {
  return (grid[0] ?? []).map((_, column) => grid.map((row) => row[column] ?? ''));
}
