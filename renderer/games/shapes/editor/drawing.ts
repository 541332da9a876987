import type { Point } from '../../../../shared/engine/geometry';
import { FIELD } from '../../../../shared/games/shapes/grid';
import { drawingOf, shapeOf, type FitLevel } from '../../../../shared/games/shapes/level';
import { FIT_LEVELS } from '../../../../shared/games/shapes/level-format';
import type { Brush } from '../../../drawing/brush';
import { disc, faintly } from '../../../drawing/paint';
import { Scenery } from '../../../drawing/scenery';
import { setCentredFont } from '../../../drawing/typeface';
import { levelText } from '../../view-text';
import { paintFinished } from '../blueprint';
import { paintShape, strokeShape } from '../figure';
import { BLUEPRINT, CHALK, INKS, NAVY } from '../palette';
import { paintPaper } from '../paper';
import { drawSelection } from '../selection';
import { isFull, selectionOf, type ShapesDraft } from './pieces';
import { handleAt, pieceAt, stamped } from './tools';

const BADGE_RADIUS = 11;

const PAPER = new Scenery(FIELD, (brush) => {
  paintPaper(brush, BLUEPRINT);
});

/** Draws a sheet with every piece in its place. */
export function drawLevel(brush: Brush, level: FitLevel): void {
  PAPER.draw(brush);
  paintFinished(brush, { ...drawingOf(level), title: levelText(FIT_LEVELS, level, level.name) });
}

/** Draws each piece's place in the order, the selection's handles, and what a press would take or add. */
export function drawOverlay(brush: Brush, draft: ShapesDraft, pointer: Point | null): void {
  const { level, ui } = draft;
  const selection = selectionOf(draft);
  const handle = pointer && handleAt(draft, pointer);
  drawNumbers(brush, draft);
  if (pointer && ui.tool !== 'select' && !isFull(level)) {
    const next = stamped(ui.tool, pointer);
    faintly(brush, 0.5, () => paintShape(brush, next, INKS[ui.ink]));
  } else if (pointer && !handle) {
    const hovered = level.pieces[pieceAt(level, pointer) ?? -1];
    if (hovered) strokeShape(brush, shapeOf(hovered), CHALK, 2.5);
  }
  if (selection) drawSelection(brush, shapeOf(selection), CHALK, handle ?? undefined);
}

// Pieces often share a centre, so a number that would hide another stands beside it.
function drawNumbers(brush: Brush, { level, ui }: ShapesDraft): void {
  const taken: Point[] = [];
  const isTaken = (x: number, y: number): boolean =>
    taken.some((other) => Math.hypot(other.x - x, other.y - y) < 2 * BADGE_RADIUS);
  setCentredFont(brush, 14, 700);
  level.pieces.forEach(({ x: middle, y }, index) => {
    let x = middle;
    while (isTaken(x, y)) x += BADGE_RADIUS;
    taken.push({ x, y });
    const isSelected = index === ui.selected;
    disc(brush, x, y, BADGE_RADIUS, isSelected ? CHALK : `${NAVY}cc`);
    brush.fillStyle = isSelected ? NAVY : CHALK;
    brush.fillText(String(index + 1), x, y + 1);
  });
}
