import { itemAt } from '../../../shared/engine/item-at';
import type { FitState } from '../../../shared/games/shapes/fit';
import { cellsUnder } from '../../../shared/games/shapes/grid';
import { MOST_PIECES, type Drawing } from '../../../shared/games/shapes/level';
import type { FitSheet } from '../../../shared/games/shapes/sheet';
import type { Shape } from '../../../shared/shapes/shape';
import { t } from '../../../shared/text/translate';
import { excerpt } from '../../../shared/text/wording';
import { font } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { inCapitals } from '../view-text';
import { fillShape, hatchShape, paintShape, strokeShape } from './figure';
import { pictureName } from './names';
import { BLUEPRINT, CHALK, INKS, NAVY } from './palette';
import { fillTile, paintPaper } from './paper';

/** The strip along the bottom of a sheet that names its drawing. */
export const TITLE_BLOCK = { x: 30, y: 546, width: 540, height: 38 };

/** Where the title block's three boxes part. */
export const TITLE_DIVIDERS = { parts: 218, gauge: 380 };

const SHADE_UNITS = 130;
const TITLE_LETTERS = 22;
const LETTERING_WIDTH = 168;
const PART_ICON_UNITS = 15;
const PART_ICON_SPACING = 21;
const ROOM_FOR_ICONS = 7;

/** Paints a sheet of Fit: the paper, what has been locked, the present outline and the title. */
export function paintBlueprint(brush: Brush, { sheet, task }: FitState): void {
  paintPaper(brush, BLUEPRINT);
  if (task) paintTiles(brush, sheet);
  sheet.results.forEach((piece, index) => {
    const [ink, outline] = itemAt(sheet.drawing.parts, index);
    if (!piece) paintMissed(brush, outline);
    else if (task) paintLocked(brush, piece, INKS[ink]);
    else paintInked(brush, piece, INKS[ink]);
  });
  if (task) paintPlace(brush, task.spec.outline);
  paintTitleBlock(brush, pictureName(sheet), sheet);
  if (task) return;
  const count = sheet.grid.filled().length;
  writeInTitleBlock(
    brush,
    // Translators: Squares of the grid that were filled.
    t('{count, plural, one {# SQUARE} other {# SQUARES}}', { count }),
    TITLE_DIVIDERS.gauge,
  );
}

/** Paints a drawing as it looks once every piece has been fitted, on paper that is already there. */
export function paintFinished(brush: Brush, drawing: Drawing): void {
  for (const [ink, shape] of drawing.parts) paintInked(brush, shape, INKS[ink]);
  paintTitleBlock(brush, drawing.title, {
    number: 1,
    drawing,
    results: drawing.parts.map(([, shape]) => shape),
  });
  const used = t('{count} OF {most} PIECES', { count: drawing.parts.length, most: MOST_PIECES });
  writeInTitleBlock(brush, used, TITLE_DIVIDERS.gauge);
}

// The squares that locks have filled, under all the pieces so that they blur no piece's edge.
function paintTiles(brush: Brush, { results, drawing }: FitSheet): void {
  results.forEach((piece, index) => {
    const [ink] = itemAt(drawing.parts, index);
    brush.fillStyle = `${INKS[ink]}58`;
    if (piece) for (const cell of cellsUnder(piece)) fillTile(brush, cell);
  });
}

// While there is work to do, locked pieces are only a wash, so the one solid shape is the live one.
function paintLocked(brush: Brush, piece: Shape, colour: string): void {
  fillShape(brush, piece, `${colour}90`);
  strokeShape(brush, piece, colour, 2.5);
}

function paintInked(brush: Brush, piece: Shape, colour: string): void {
  fillShape(brush, piece.with({ x: piece.x + 4, y: piece.y + 6 }), `${NAVY}66`);
  paintShape(brush, piece, colour);
  brush.save();
  brush.clip();
  brush.fillStyle = '#ffffff26';
  for (const cell of cellsUnder(piece)) fillTile(brush, cell);
  brush.restore();
}

// A pool of shade quietens the tiles around the outline, where the handles and guides will be.
function paintPlace(brush: Brush, outline: Shape): void {
  const { x, y, width, height } = outline;
  const radius = Math.max(width, height) / 2 + SHADE_UNITS;
  const shade = brush.createRadialGradient(x, y, radius / 2, x, y, radius);
  shade.addColorStop(0, `${BLUEPRINT.edge}aa`);
  shade.addColorStop(1, `${BLUEPRINT.edge}00`);
  brush.fillStyle = shade;
  brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  fillShape(brush, outline, `${NAVY}b8`);
  hatchShape(brush, outline, `${CHALK}66`);
}

function paintMissed(brush: Brush, outline: Shape): void {
  brush.setLineDash([3, 6]);
  strokeShape(brush, outline, `${CHALK}88`, 1.5);
  brush.setLineDash([]);
}

function paintTitleBlock(
  brush: Brush,
  name: string,
  sheet: Pick<FitSheet, 'number' | 'drawing' | 'results'>,
): void {
  const { x, y, width, height } = TITLE_BLOCK;
  const middle = y + height / 2;
  brush.fillStyle = NAVY;
  brush.fillRect(x, y, width, height);
  brush.lineWidth = 1.25;
  brush.strokeStyle = brush.fillStyle = BLUEPRINT.print;
  brush.strokeRect(x, y, width, height);
  for (const at of Object.values(TITLE_DIVIDERS)) brush.fillRect(at, y, 1, height);

  const title = `${String(sheet.number).padStart(2, '0')}  ${inCapitals(excerpt(name, TITLE_LETTERS))}`;
  writeInTitleBlock(brush, title, x);

  const { parts } = sheet.drawing;
  const centre = (TITLE_DIVIDERS.parts + TITLE_DIVIDERS.gauge) / 2;
  const squeeze = Math.min(1, ROOM_FOR_ICONS / parts.length);
  parts.forEach(([ink, shape], index) => {
    const scale = (squeeze * PART_ICON_UNITS) / Math.max(shape.width, shape.height);
    const icon = shape.with({
      x: centre + (index - (parts.length - 1) / 2) * squeeze * PART_ICON_SPACING,
      y: middle,
      width: shape.width * scale,
      height: shape.height * scale,
    });
    paintPartIcon(brush, icon, INKS[ink], sheet.results[index]);
  });
}

function writeInTitleBlock(brush: Brush, text: string, boxLeft: number): void {
  brush.font = font(16);
  brush.textAlign = 'left';
  brush.textBaseline = 'middle';
  brush.fillStyle = CHALK;
  brush.fillText(text, boxLeft + 12, TITLE_BLOCK.y + TITLE_BLOCK.height / 2 + 1, LETTERING_WIDTH);
}

function paintPartIcon(brush: Brush, icon: Shape, colour: string, result?: Shape | null): void {
  if (result) fillShape(brush, icon, colour);
  else if (result === undefined) strokeShape(brush, icon, `${CHALK}99`, 1.25);
  else {
    const arm = Math.max(icon.width, icon.height) / 3;
    brush.beginPath();
    for (const lean of [-arm, arm]) {
      brush.moveTo(icon.x - arm, icon.y - lean);
      brush.lineTo(icon.x + arm, icon.y + lean);
    }
    brush.lineWidth = 2.5;
    brush.strokeStyle = INKS.red;
    brush.stroke();
  }
}
