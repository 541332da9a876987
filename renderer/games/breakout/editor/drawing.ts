import type { Point, Rect, Size } from '../../../../shared/engine/geometry';
import type { BrickSpec, Drop } from '../../../../shared/games/breakout/brick';
import { COURT } from '../../../../shared/games/breakout/court';
import { cellOf, columnsOf, type BreakoutLevel } from '../../../../shared/games/breakout/level';
import { boxOf } from '../../../../shared/games/breakout/grid';
import { SIGNS } from '../../../../shared/games/breakout/signs';
import type { Brush } from '../../../drawing/brush';
import { faintly } from '../../../drawing/paint';
import { font } from '../../../drawing/typeface';
import { brickSprite } from '../brick-art';
import { INK, shade } from '../palette';
import { POWER_LOOKS } from '../power-looks';
import { paintSign } from '../power-ups';
import { drawScenery } from '../scenery';
import { squareAt, tileAt, tilesIn, wholeOf, type Block } from './grid-edits';
import { mirrored, selectionOf, type BreakoutDraft } from './tools';

const GRID_LINE = 'rgb(255 255 255 / 0.1)';
const ACCENT = '#ffb347';
const BADGE_RADIUS = 12;

/** Draws a level's bricks under the first sky. */
export function drawLevel(brush: Brush, level: BreakoutLevel): void {
  const cell = cellOf(level);
  drawScenery(brush, 0);
  for (const tile of tilesIn({ ...level, drops: [] }, wholeOf(level))) {
    const spec = SIGNS.get(tile.sign);
    if (spec) drawBrick(brush, spec, middleOf(boxOf(tile, cell)), cell);
  }
}

/** Draws one brick. A hidden one, which play does not show, is an outline. */
export function drawBrick(
  brush: Brush,
  spec: BrickSpec,
  { x, y }: Point,
  { width, height }: Size,
): void {
  if (spec.kind !== 'hidden')
    return brickSprite({ damage: 0, ...spec, width, height }).draw(brush, x, y);
  brush.save();
  brush.strokeStyle = shade('white', 70, 0.8);
  brush.lineWidth = 1.5;
  brush.setLineDash([4, 3]);
  brush.strokeRect(x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6);
  brush.restore();
}

/** Draws the grid, the bricks' drops, the mirror's axis, the selection, and what a press would place. */
export function drawOverlay(brush: Brush, draft: BreakoutDraft, pointer: Point | null): void {
  const { level, ui } = draft;
  const cell = cellOf(level);
  drawGrid(brush, level, ui.mirrors);
  for (const each of level.drops) drawDrop(brush, each.drop, boxOf(each, cell));
  const selection = selectionOf(draft);
  if (selection) drawSelection(brush, rectOf(selection, cell));
  const square = pointer && tileAt(level, squareAt(level, pointer));
  if (!square || ui.tool === 'select') return;
  for (const box of mirrored(draft, [square]).map((each) => boxOf(each, cell))) {
    const spec = 'sign' in ui.paint ? SIGNS.get(ui.paint.sign) : undefined;
    if (spec) faintly(brush, 0.6, () => drawBrick(brush, spec, middleOf(box), cell));
    brush.strokeStyle = 'rgb(255 255 255 / 0.7)';
    brush.lineWidth = 1.5;
    brush.strokeRect(box.x, box.y, box.width, box.height);
  }
}

function drawGrid(brush: Brush, level: BreakoutLevel, mirrors: boolean): void {
  const cell = cellOf(level);
  const { x, y, width, height } = rectOf(wholeOf(level), cell);
  brush.fillStyle = GRID_LINE;
  for (let column = 1; column < columnsOf(level); column++)
    brush.fillRect(x + column * cell.width - 0.5, y, 1, height);
  for (let row = 1; row <= level.rows.length; row++)
    brush.fillRect(x, y + row * cell.height - 0.5, width, 1);
  brush.fillStyle = ACCENT;
  if (mirrors) faintly(brush, 0.7, () => brush.fillRect(COURT.x + width / 2 - 1, y, 2, height));
}

function drawDrop(brush: Brush, drop: Drop, box: Rect): void {
  const { x, y } = middleOf(box);
  const colour = shade(drop === 'any' ? 'white' : POWER_LOOKS[drop].tint, 72);
  const scale = Math.min(1, box.height / (2 * BADGE_RADIUS + 2));
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  brush.beginPath();
  brush.arc(0, 0, BADGE_RADIUS, 0, 2 * Math.PI);
  brush.fillStyle = INK;
  brush.fill();
  if (drop === 'any') {
    brush.font = font(17);
    brush.fillStyle = colour;
    brush.textAlign = 'center';
    brush.fillText('?', 0, 6);
  } else paintSign(brush, drop, colour);
  brush.restore();
}

function drawSelection(brush: Brush, { x, y, width, height }: Rect): void {
  brush.fillStyle = brush.strokeStyle = ACCENT;
  faintly(brush, 0.16, () => brush.fillRect(x, y, width, height));
  brush.lineWidth = 2;
  brush.strokeRect(x, y, width, height);
}

function rectOf({ left, top, right, bottom }: Block, cell: Size): Rect {
  const corner = boxOf({ column: left, row: top }, cell);
  return {
    ...corner,
    width: (right - left + 1) * cell.width,
    height: (bottom - top + 1) * cell.height,
  };
}

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
