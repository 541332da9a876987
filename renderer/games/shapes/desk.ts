import { hashNumbers } from '../../../shared/engine/checksum';
import type { Rect } from '../../../shared/engine/geometry';
import { FIELD } from '../../../shared/games/shapes/grid';
import { fingerprintShape } from '../../../shared/games/shapes/record';
import type { Studio } from '../../../shared/games/shapes/studio';
import type { Shape } from '../../../shared/shapes/shape';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { EDGE_UNITS, paintShape } from './figure';
import { GRAPH_PAPER, INK_OF_KIND, INKS } from './palette';
import { fillTile, paintPaper } from './paper';

// The desk is painted again whenever another shape is selected, and the paper is slow to paint.
const PAPER = new Sprite(FIELD, (brush) => {
  brush.translate(-FIELD.width / 2, -FIELD.height / 2);
  paintPaper(brush, GRAPH_PAPER);
});

/** Paints the paper, the filled squares and every shape but the selected one. */
export function paintDesk(brush: Brush, state: Studio): void {
  PAPER.stamp(brush, FIELD.width / 2, FIELD.height / 2);
  brush.fillStyle = GRAPH_PAPER.print;
  for (const cell of state.grid.filled()) fillTile(brush, cell, 1);
  for (const shape of unselected(state)) paintInItsColour(brush, shape);
}

/** Stays the same while only the selected shape changes, so a drag repaints none of the others. */
export function deskKey(state: Studio): string {
  return state.grid.rows.join('') + hashNumbers(unselected(state).flatMap(fingerprintShape));
}

/** Draws the selected shape at its depth: those in front are drawn again where they cover it. */
export function drawSelected(brush: Brush, { state: { shapes } }: Shot<Studio>): void {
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

function unselected({ shapes }: Studio): Shape[] {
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
