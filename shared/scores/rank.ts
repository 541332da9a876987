import { itemAt } from '../engine/item-at';
import type { DatedRow } from './score-cells';

/**
 * One board's rows, given in the file's order, from best to worst. The earlier date wins a tie. A
 * row whose date is only text keeps the place among its ties that the file gives it.
 */
export function rank<Row extends DatedRow>(rows: readonly Row[]): Row[] {
  const byScore = rows.toSorted((a, b) => b.row.score - a.row.score);
  const dated = byScore
    .filter(({ time }) => time !== null)
    .sort((a, b) => b.row.score - a.row.score || Number(a.time) - Number(b.time));
  let next = 0;
  return byScore.map((row) => (row.time === null ? row : itemAt(dated, next++)));
}
