import { hashNumbers } from '../../../shared/engine/history/checksum';
import type { Rect } from '../../../shared/engine/geometry';
import { FIELD, type Grid } from '../../../shared/games/shapes/grid';
import { fingerprintShape } from '../../../shared/games/shapes/record';
import type { StudioState } from '../../../shared/games/shapes/studio';
import type { Shape } from '../../../shared/shapes/shape';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { EDGE_UNITS, paintShape } from './figure';
import { GRAPH_PAPER, INK_OF_KIND, INKS } from './palette';
import { fillTile, paintPaper } from './paper';

// Hundreds of shapes take longer than a frame to paint. So all but the last few are kept as one
// picture, which adding or taking back a shape seldom changes.
const PILE_STEP = 64;

let lastPile: { readonly key: string; readonly sprite: Sprite } | null = null;

/** Paints the paper, the filled squares and every shape but the selected one. */
export function paintDesk(brush: Brush, state: StudioState): void {
  const shapes = unselected(state);
  const piled = shapes.length - (shapes.length % PILE_STEP);
  pileOf(state.grid, shapes.slice(0, piled)).stamp(brush, FIELD.width / 2, FIELD.height / 2);
  for (const shape of shapes.slice(piled)) paintInItsColour(brush, shape);
}

/** Stays the same while only the selected shape changes, so a drag repaints none of the others. */
export function deskKey(state: StudioState): string {
  return keyOf(state.grid, unselected(state));
}

/** Draws the selected shape at its depth: those in front are drawn again where they cover it. */
export function drawSelected(brush: Brush, { state: { shapes } }: Shot<StudioState>): void {
  const { all, current, selected } = shapes;
  if (!current || selected === null) return;
  paintInItsColour(brush, current);
  const area = paintedArea(current);
  brush.save();
  brush.beginPath();
  brush.rect(area.x, area.y, area.width, area.height);
  brush.clip();
  for (const shape of all.slice(selected + 1)) {
    if (overlap(area, paintedArea(shape))) paintInItsColour(brush, shape);
  }
  brush.restore();
}

function pileOf(grid: Grid, shapes: readonly Shape[]): Sprite {
  const key = keyOf(grid, shapes);
  if (lastPile?.key === key) return lastPile.sprite;
  const sprite = new Sprite(FIELD, (brush) => {
    brush.translate(-FIELD.width / 2, -FIELD.height / 2);
    paintPaper(brush, GRAPH_PAPER);
    brush.fillStyle = GRAPH_PAPER.print;
    for (const cell of grid.filled()) fillTile(brush, cell, 1);
    for (const shape of shapes) paintInItsColour(brush, shape);
  });
  lastPile = { key, sprite };
  return sprite;
}

function keyOf(grid: Grid, shapes: readonly Shape[]): string {
  return grid.rows.join('') + hashNumbers(shapes.flatMap(fingerprintShape));
}

function unselected({ shapes }: StudioState): Shape[] {
  return shapes.all.filter((_, index) => index !== shapes.selected);
}

function paintInItsColour(brush: Brush, shape: Shape): void {
  paintShape(brush, shape, INKS[INK_OF_KIND[shape.kind]]);
}

function paintedArea(shape: Shape): Rect {
  const { x, y, width, height } = shape.bounds();
  const edge = EDGE_UNITS;
  return { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
