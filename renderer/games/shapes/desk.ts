import { ORIGIN, rectAround, type Rect } from '../../../shared/engine/geometry';
import { centreOf, FIELD, SQUARE_UNITS, type Grid } from '../../../shared/games/shapes/grid';
import { fingerprintShape } from '../../../shared/games/shapes/record';
import type { StudioState } from '../../../shared/games/shapes/studio';
import type { Shape } from '../../../shared/shapes/shape';
import { withinPixelsOf } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { paintShape } from './figure';
import { GRAPH_PAPER, INK_OF_KIND, INKS } from './palette';
import { fillTile, paintPaper } from './paper';
import { paintedArea, showingIn } from './visibility';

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
  if (!patches || patches.length > MOST_PATCHES)
    return paintSheet(brush, state, { ...ORIGIN, ...FIELD });
  for (const patch of patches) {
    withinPixelsOf(brush, patch, (area) => paintSheet(brush, state, area));
  }
}

/** Draws the selected shape at its depth: those in front are drawn again where they cover it. */
export function drawSelected(brush: Brush, { state: { shapes } }: Shot<StudioState>): void {
  const { all, current, selected } = shapes;
  if (!current || selected === null) return;
  paintInItsColour(brush, current);
  withinPixelsOf(brush, paintedArea(current), (area) => {
    for (const shape of showingIn(area, all.slice(selected + 1))) {
      paintInItsColour(brush, shape);
    }
  });
}

function paintSheet(brush: Brush, state: StudioState, area: Rect): void {
  paintPaper(brush, GRAPH_PAPER);
  brush.fillStyle = GRAPH_PAPER.print;
  for (const cell of state.grid.filled()) fillTile(brush, cell, 1);
  const shapes = onDesk(state).filter((shape) => shape !== undefined);
  for (const shape of showingIn(area, shapes)) paintInItsColour(brush, shape);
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
