import { DEGREE, TAU } from '../../../shared/engine/maths';
import { FIELD, GRID_SQUARES, SQUARE_UNITS, type Cell } from '../../../shared/games/shapes/grid';
import { setCentredFont } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import type { Paper } from './palette';

const SIDE = FIELD.width;
const MIDDLE = SIDE / 2;
const FINE_UNITS = SQUARE_UNITS / 3;
const BOLD_UNITS = SQUARE_UNITS * 5;
const PROTRACTOR_RADIUS = 240;
const TILE_GAP = 1.5;

/** Paints a sheet over the whole field: its grid, a printed protractor, and rulers on its edges. */
export function paintPaper(brush: Brush, paper: Paper): void {
  const light = brush.createRadialGradient(MIDDLE * 0.8, MIDDLE * 0.7, 60, MIDDLE, MIDDLE, 470);
  light.addColorStop(0, paper.middle);
  light.addColorStop(1, paper.edge);
  brush.save();
  brush.fillStyle = light;
  brush.fillRect(0, 0, SIDE, SIDE);
  brush.fillStyle = brush.strokeStyle = paper.print;
  rule(brush, FINE_UNITS, 0.5, 0.07);
  rule(brush, SQUARE_UNITS, 1, 0.17);
  rule(brush, BOLD_UNITS, 1.5, 0.16);
  printProtractor(brush);
  printRulers(brush);
  brush.restore();
}

/** Fills one square of the grid in the brush's colour, as a tile with a gap around it. */
export function fillTile(brush: Brush, { column, row }: Cell, inset = TILE_GAP): void {
  const side = SQUARE_UNITS - 2 * inset;
  brush.fillRect(column * SQUARE_UNITS + inset, row * SQUARE_UNITS + inset, side, side);
}

function rule(brush: Brush, spacing: number, thickness: number, alpha: number): void {
  brush.globalAlpha = alpha;
  for (let at = spacing; at < SIDE; at += spacing) {
    brush.fillRect(at - thickness / 2, 0, thickness, SIDE);
    brush.fillRect(0, at - thickness / 2, SIDE, thickness);
  }
}

function printProtractor(brush: Brush): void {
  brush.globalAlpha = 0.16;
  brush.lineWidth = 1;
  brush.beginPath();
  brush.arc(MIDDLE, MIDDLE, PROTRACTOR_RADIUS, 0, TAU);
  brush.stroke();
  brush.beginPath();
  for (let degrees = 0; degrees < 360; degrees += 3) {
    const [x, y] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
    const inner = PROTRACTOR_RADIUS - (degrees % 15 === 0 ? 14 : 6);
    brush.moveTo(MIDDLE + x * inner, MIDDLE + y * inner);
    brush.lineTo(MIDDLE + x * PROTRACTOR_RADIUS, MIDDLE + y * PROTRACTOR_RADIUS);
  }
  brush.stroke();
}

function printRulers(brush: Brush): void {
  brush.globalAlpha = 0.55;
  for (let at = FINE_UNITS; at < SIDE; at += FINE_UNITS) {
    const length = at % SQUARE_UNITS === 0 ? 9 : 4;
    brush.fillRect(at - 0.5, 0, 1, length);
    brush.fillRect(at - 0.5, SIDE - length, 1, length);
    brush.fillRect(0, at - 0.5, length, 1);
    brush.fillRect(SIDE - length, at - 0.5, length, 1);
  }
  brush.globalAlpha = 0.7;
  setCentredFont(brush, 16, 500);
  for (let square = 2; square < GRID_SQUARES; square += 2) {
    brush.fillText(String(square), 21, square * SQUARE_UNITS);
    brush.fillText(String(square), square * SQUARE_UNITS, 20);
  }
}
