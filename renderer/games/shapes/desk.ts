import { rectAround, type Rect } from '../../../shared/engine/geometry';
import { centreOf, SQUARE_UNITS, type Grid } from '../../../shared/games/shapes/grid';
import { fingerprintShape } from '../../../shared/games/shapes/record';
import type { StudioState } from '../../../shared/games/shapes/studio';
import type { Shape } from '../../../shared/shapes/shape';
import { withinPixelsOf } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { EDGE_UNITS, paintShape } from './figure';
import { GRAPH_PAPER, INK_OF_KIND, INKS } from './palette';
import { fillTile, paintPaper } from './paper';

// With more changes than this, painting the whole desk once is quicker.
const MOST_PATCHES = 4;

/**
 * Paints the paper, the filled squares and every shape but the selected one. Hundreds of shapes take
 * longer than a frame, so over the desk of `before` it paints only what has changed.
 */
export function paintDesk(brush: Brush, state: StudioState, before?: StudioState): void {
  const patches = before && [
    ...changedShapeAreas(before, state),
    ...changedSquareAreas(before.grid, state.grid),
  ];
  if (!patches || patches.length > MOST_PATCHES) return paintSheet(brush, state, () => true);
  for (const patch of patches) {
    withinPixelsOf(brush, patch, (area) => paintSheet(brush, state, touching(area)));
  }
}

/** Draws the selected shape at its depth: those in front are drawn again where they cover it. */
export function drawSelected(brush: Brush, { state: { shapes } }: Shot<StudioState>): void {
  const { all, current, selected } = shapes;
  if (!current || selected === null) return;
  paintInItsColour(brush, current);
  withinPixelsOf(brush, paintedArea(current), (area) => {
    for (const shape of all.slice(selected + 1).filter(touching(area))) {
      paintInItsColour(brush, shape);
    }
  });
}

function paintSheet(brush: Brush, state: StudioState, wanted: (shape: Shape) => boolean): void {
  paintPaper(brush, GRAPH_PAPER);
  brush.fillStyle = GRAPH_PAPER.print;
  for (const cell of state.grid.filled()) fillTile(brush, cell, 1);
  for (const shape of onDesk(state)) if (shape && wanted(shape)) paintInItsColour(brush, shape);
}

// The selected shape leaves a hole, so that the others keep their places in the list.
function onDesk({ shapes }: StudioState): readonly (Shape | undefined)[] {
  return shapes.all.map((shape, index) => (index === shapes.selected ? undefined : shape));
}

function changedShapeAreas(before: StudioState, after: StudioState): Rect[] {
  const [old, now] = [onDesk(before), onDesk(after)];
  return [
    ...old.filter((shape, index) => !looksTheSame(shape, now[index])),
    ...now.filter((shape, index) => !looksTheSame(shape, old[index])),
  ].flatMap((shape) => (shape ? paintedArea(shape) : []));
}

// A seek makes equal shapes anew.
function looksTheSame(one?: Shape, other?: Shape): boolean {
  if (one === other || !one || !other) return one === other;
  return fingerprintShape(one).join() === fingerprintShape(other).join();
}

function changedSquareAreas(before: Grid, after: Grid): Rect[] {
  if (before === after) return [];
  return [...before.filled(), ...after.filled()]
    .filter((cell) => before.isFilled(cell) !== after.isFilled(cell))
    .map((cell) => rectAround(centreOf(cell), SQUARE_UNITS / 2));
}

function paintInItsColour(brush: Brush, shape: Shape): void {
  paintShape(brush, shape, INKS[INK_OF_KIND[shape.kind]]);
}

function paintedArea(shape: Shape): Rect {
  const { x, y, width, height } = shape.bounds();
  const edge = EDGE_UNITS;
  return { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
}

function touching(a: Rect): (shape: Shape) => boolean {
  return (shape) => {
    const b = paintedArea(shape);
    return (
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    );
  };
}
