import type { Point } from '../../../engine/geometry';
import { BALL_RADIUS } from '../ball';
import { BEAT_FRAMES, centreOf, FLOOR_ROW, TILE_UNITS, type Tile } from './grid';
import { fixtureAt, type Layout } from './layout';

/** A ball in a tile. `dx` is -1, 0 or 1 columns a beat, and `dy` -1 or 1 rows. */
export interface TileBall extends Tile {
  readonly dx: number;
  readonly dy: number;
}

/** A paddle reaches this many columns to either side of its own. */
export const PADDLE_REACH = 1;

/** A ball in its next tile, after any bounce. Only steel turns it, and steel never changes. */
export function nextTile(layout: Layout, { column, row, dx, dy }: TileBall): TileBall {
  const beside = isSteel(layout, column + dx, row);
  const ahead = isSteel(layout, column, row + dy);
  const corner = !beside && !ahead && isSteel(layout, column + dx, row + dy);
  const turnsX = beside || corner;
  const turnsY = ahead || corner;
  return {
    column: turnsX ? column : column + dx,
    row: turnsY ? row : row + dy,
    dx: turnsX ? 0 - dx : dx,
    dy: turnsY ? -dy : dy,
  };
}

/** The tiles that a ball touches between two: aslant, it clips the corners on either hand. */
export function touchedBetween(from: Tile, to: Tile): Tile[] {
  return [to, { column: from.column, row: to.row }, { column: to.column, row: from.row }];
}

/** The three balls that a prism makes of one. */
export function split({ column, row, dy }: TileBall): TileBall[] {
  return [-1, 0, 1].map((dx) => ({ column, row, dx, dy }));
}

/** Whether a paddle in one column reaches another. */
export function reaches(paddle: number, column: number): boolean {
  return Math.abs(column - paddle) <= PADDLE_REACH;
}

/** A ball sent back by the paddle in a column: straight up from its middle, aslant from an end. */
export function returned({ column }: Tile, paddle: number): TileBall {
  return { column, row: FLOOR_ROW, dx: column - paddle, dy: -1 };
}

/** Balls that share a tile and a heading become one. */
export function distinct(balls: readonly TileBall[]): TileBall[] {
  return balls.filter((ball, index) => balls.findIndex((other) => isSame(ball, other)) === index);
}

/** How far past the middle of their tiles the balls are at a tick, in beats: from -0.5 to 0.5. */
export function phaseAt(tick: number): number {
  return tick / BEAT_FRAMES - Math.round(tick / BEAT_FRAMES);
}

/** Where a ball is on the field, `phase` beats past the middle of its tile. */
export function placeOf(layout: Layout, ball: TileBall, phase: number): Point {
  const { column, row } = ball;
  const [across, down] = [ball.dx * phase, ball.dy * phase];
  const { x, y } = centreOf(ball);
  // It turns where its skin meets steel, which is short of the tile's edge.
  const short = TILE_UNITS - 2 * BALL_RADIUS;
  const width = isSteel(layout, column + Math.sign(across), row) ? short : TILE_UNITS;
  const neighbour = { column, row: row + Math.sign(down) };
  const height = isSteel(layout, column, neighbour.row)
    ? short
    : Math.abs(centreOf(neighbour).y - y);
  return { x: x + across * width, y: y + down * height };
}

function isSame(one: TileBall, other: TileBall): boolean {
  return (
    one.column === other.column &&
    one.row === other.row &&
    one.dx === other.dx &&
    one.dy === other.dy
  );
}

function isSteel(layout: Layout, column: number, row: number): boolean {
  return fixtureAt(layout, column, row).kind === 'steel';
}
