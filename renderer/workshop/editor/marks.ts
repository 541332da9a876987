import type { Point, Size } from '../../../shared/engine/geometry';
import type { Finding } from '../../../shared/levels/check-level';
import type { Brush } from '../../drawing/brush';

const COLOURS = { error: '#ff8d97', warning: '#ffd24d', note: '#e8ecf8' } as const;
const OUTLINE = 'rgb(0 0 0 / 0.75)';
const FLAG_RADIUS = 8;
const MOST_FLAGS = 12;
const SMALLEST_CURSOR = 14;

/** Rings the places of each finding, and flags those of errors and warnings. */
export function markFindings(brush: Brush, findings: readonly Finding[]): void {
  for (const { severity, places } of findings) {
    brush.beginPath();
    for (const { x, y, width, height } of places) brush.roundRect(x, y, width, height, 4);
    strokeBoldly(brush, COLOURS[severity], [6, 4]);
    if (severity === 'note') continue;
    for (const { x, y, width } of places.slice(0, MOST_FLAGS))
      flag(brush, { x: x + width, y }, COLOURS[severity]);
  }
}

/** Draws the keyboard's cursor around a point. */
export function markCursor(brush: Brush, { x, y }: Point, cell: Size): void {
  const [width, height] = [
    Math.max(cell.width, SMALLEST_CURSOR),
    Math.max(cell.height, SMALLEST_CURSOR),
  ];
  brush.beginPath();
  brush.roundRect(x - width / 2 - 1, y - height / 2 - 1, width + 2, height + 2, 4);
  strokeBoldly(brush, '#fff', []);
}

function flag(brush: Brush, { x, y }: Point, colour: string): void {
  brush.beginPath();
  brush.arc(x, y, FLAG_RADIUS, 0, 2 * Math.PI);
  strokeBoldly(brush, colour, []);
  brush.fillStyle = colour;
  brush.fill();
  brush.fillStyle = '#000';
  brush.fillRect(x - 1.25, y - 5.5, 2.5, 7);
  brush.fillRect(x - 1.25, y + 3, 2.5, 2.5);
}

// A dark line under a bright one shows on any game's colours.
function strokeBoldly(brush: Brush, colour: string, dashes: number[]): void {
  brush.save();
  brush.lineWidth = 5;
  brush.strokeStyle = OUTLINE;
  brush.stroke();
  brush.lineWidth = 2.5;
  brush.strokeStyle = colour;
  brush.setLineDash(dashes);
  brush.stroke();
  brush.restore();
}
