import { CHART, SQUARE_UNITS } from '../../../shared/games/pod-chase/chart';
import { COLUMNS, ROWS, shadeOf } from '../../../shared/games/pod-chase/square';
import { fade } from '../../drawing/paint';
import { setCentredFont } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { centreOf, INK, twinkle } from './chart';
import { drawSky } from './sky';

const BORDER_UNITS = 6;

/** The star chart: a sky, chequered squares and a brass border. Each seed has a sky of its own. */
export function drawChart(brush: Brush, skySeed: number): void {
  drawSky(brush, skySeed);
  drawSquares(brush);
  drawBorder(brush);
  drawCoordinates(brush);
}

function drawSquares(brush: Brush): void {
  const half = SQUARE_UNITS / 2;
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const centre = centreOf({ x, y });
      const isLight = shadeOf({ x, y }) === 'light';
      brush.fillStyle = isLight ? fade('#9cc4ff', 0.075) : fade(INK.night, 0.16);
      brush.fillRect(centre.x - half, centre.y - half, SQUARE_UNITS, SQUARE_UNITS);
      brush.fillStyle = fade(INK.brass, 0.55);
      if (x > 0 && y > 0) twinkle(brush, { x: centre.x - half, y: centre.y + half }, 4);
    }
  }
}

// A map's border: a double rule, filled in beside every other square.
function drawBorder(brush: Brush): void {
  const { x, y, width, height } = CHART;
  const rim = BORDER_UNITS;
  brush.fillStyle = fade(INK.brass, 0.75);
  for (let along = SQUARE_UNITS; along < width; along += 2 * SQUARE_UNITS) {
    brush.fillRect(x + along, y - rim, SQUARE_UNITS, rim);
    brush.fillRect(x + along, y + height, SQUARE_UNITS, rim);
  }
  for (let along = SQUARE_UNITS; along < height; along += 2 * SQUARE_UNITS) {
    brush.fillRect(x - rim, y + along, rim, SQUARE_UNITS);
    brush.fillRect(x + width, y + along, rim, SQUARE_UNITS);
  }
  brush.strokeStyle = INK.brass;
  brush.lineWidth = 1.2;
  brush.strokeRect(x, y, width, height);
  brush.strokeRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim);
  brush.fillStyle = INK.gold;
  for (const cornerX of [x - rim / 2, x + width + rim / 2]) {
    for (const cornerY of [y - rim / 2, y + height + rim / 2]) {
      twinkle(brush, { x: cornerX, y: cornerY }, 16);
    }
  }
}

function drawCoordinates(brush: Brush): void {
  setCentredFont(brush, 19, 400);
  brush.fillStyle = INK.brass;
  for (let x = 0; x < COLUMNS; x++) {
    brush.fillText(`${x}`, centreOf({ x, y: 0 }).x, CHART.y + CHART.height + 20);
  }
  for (let y = 0; y < ROWS; y++) {
    brush.fillText(`${y}`, CHART.x - 21, centreOf({ x: 0, y }).y);
    brush.fillText(`${y}`, CHART.x + CHART.width + 21, centreOf({ x: 0, y }).y);
  }
}
