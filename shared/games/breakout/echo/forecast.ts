import { distinct, nextTile, split, touchedBetween, type TileBall } from './flight';
import { FLOOR_ROW } from './grid';
import { fixtureAt, type Layout } from './layout';

// Up to the ceiling and back, with a little over.
const MOST_BEATS = 24;

/** One step of a ball's way: from a tile to the next, which it reaches on `beat`. */
export interface Hop {
  readonly from: TileBall;
  readonly to: TileBall;
  readonly beat: number;
}

/** The way down to the floor of a ball that leaves its tile after `beat`, if no beam burns it. */
export function forecast(layout: Layout, ball: TileBall, beat: number): Hop[] {
  const hops: Hop[] = [];
  let balls = [ball];
  for (let ahead = 1; ahead <= MOST_BEATS; ahead++) {
    const next = balls.map((from) => ({ from, to: nextTile(layout, from), beat: beat + ahead }));
    hops.push(...next);
    balls = distinct(next.flatMap(({ to }) => leaving(layout, to)));
  }
  return hops;
}

/** The panes that a ball touches on its way. */
export function panesOn(layout: Layout, way: readonly Hop[]): Set<number> {
  const fixtures = way
    .flatMap(({ from, to }) => touchedBetween(from, to))
    .map(({ column, row }) => fixtureAt(layout, column, row));
  return new Set(fixtures.flatMap((fixture) => (fixture.kind === 'glass' ? fixture.pane : [])));
}

/** The balls that fly on by themselves from a tile that one has just entered. */
export function leaving(layout: Layout, ball: TileBall): TileBall[] {
  if (ball.row === FLOOR_ROW) return [];
  return fixtureAt(layout, ball.column, ball.row).kind === 'prism' ? split(ball) : [ball];
}
