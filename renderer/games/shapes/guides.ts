import { distanceBetween } from '../../../shared/engine/geometry';
import { DEGREE, lerp, TAU } from '../../../shared/engine/maths';
import { turnBetween } from '../../../shared/games/shapes/edits';
import type { FitState } from '../../../shared/games/shapes/fit';
import { FIELD } from '../../../shared/games/shapes/grid';
import { knobOf } from '../../../shared/games/shapes/handles';
import { FULL_MATCH, MATCH_BIT } from '../../../shared/games/shapes/magnet';
import type { Task } from '../../../shared/games/shapes/task';
import { boxCorners } from '../../../shared/shapes/outline';
import type { Shape } from '../../../shared/shapes/shape';
import type { Brush, Shot } from '../game-view';
import { strokeShape } from './figure';
import { CHALK, INKS, NAVY } from './palette';
import { pieceIn } from './piece';
import { drawSelection, KNOB_RADIUS } from './selection';

const DASHES = [10, 7];
const MARCH_UNITS_PER_SECOND = 14;
const CROSS_UNITS = 8;
const DOT_GAP = 14;

/** What a piece needs next. */
export type Need = 'move' | 'turn' | 'grow' | 'shrink' | 'widen' | 'narrow' | 'lock';

/** The next thing to do, in the order that is quickest by keyboard. */
export function needOf({ matches, piece, spec: { outline } }: Task): Need {
  if (!(matches & MATCH_BIT.x && matches & MATCH_BIT.y)) return 'move';
  if (!(matches & MATCH_BIT.rotation)) return 'turn';
  if (!(matches & MATCH_BIT.height)) return piece.height < outline.height ? 'grow' : 'shrink';
  if (!(matches & MATCH_BIT.width)) return piece.width < outline.width ? 'widen' : 'narrow';
  return 'lock';
}

/** Draws the outline over the piece, the piece's handles, and where the next one should go. */
export function drawGuides(brush: Brush, shot: Shot<FitState>, task: Task): void {
  const { outline } = task.spec;
  const piece = pieceIn(shot, task);
  if (task.matches === FULL_MATCH) {
    strokeShape(brush, outline, NAVY, 9);
    strokeShape(brush, outline, '#fff', 4.5);
    return;
  }
  drawCentreLines(brush, outline, task.matches);
  strokeShape(brush, outline, `${NAVY}aa`, 5.5);
  brush.setLineDash(DASHES);
  brush.lineDashOffset = shot.calm ? 0 : -shot.seconds * MARCH_UNITS_PER_SECOND;
  strokeShape(brush, outline, CHALK, 3);
  brush.setLineDash([]);
  brush.lineDashOffset = 0;

  const need = needOf(task);
  if (need === 'move') drawCrosses(brush, piece, outline);
  else if (need === 'turn') drawSwing(brush, piece, outline);
  else drawCornerRings(brush, piece.with({ width: outline.width, height: outline.height }));
  const wanted = need === 'move' || need === 'turn' ? need : 'resize';
  drawSelection(brush, piece, `${CHALK}bb`, task.grip?.handle, wanted);
}

function drawCentreLines(brush: Brush, { x, y }: Shape, matches: number): void {
  brush.fillStyle = `${INKS.yellow}88`;
  if (matches & MATCH_BIT.x) brush.fillRect(x - 0.6, 0, 1.2, FIELD.height);
  if (matches & MATCH_BIT.y) brush.fillRect(0, y - 0.6, FIELD.width, 1.2);
}

// A cross on each centre, and a row of dots that stands still as the piece comes along it.
function drawCrosses(brush: Brush, piece: Shape, outline: Shape): void {
  brush.beginPath();
  const distance = distanceBetween(piece, outline);
  for (let along = 1.5 * DOT_GAP; along < distance - DOT_GAP; along += DOT_GAP) {
    const x = lerp(outline.x, piece.x, along / distance);
    const y = lerp(outline.y, piece.y, along / distance);
    brush.moveTo(x + 1, y);
    brush.arc(x, y, 1, 0, TAU);
  }
  for (const { x, y } of [piece, outline]) {
    brush.moveTo(x - CROSS_UNITS, y);
    brush.lineTo(x + CROSS_UNITS, y);
    brush.moveTo(x, y - CROSS_UNITS);
    brush.lineTo(x, y + CROSS_UNITS);
  }
  strokeAsGuide(brush);
}

// The way that the knob has to go, and a ring where it should stop.
function drawSwing(brush: Brush, piece: Shape, outline: Shape): void {
  const knob = knobOf(piece);
  if (!knob) return;
  const radius = distanceBetween(knob, piece);
  const from = Math.atan2(knob.y - piece.y, knob.x - piece.x);
  const turn = turnBetween(piece.rotation, outline.rotation, piece.symmetry) * DEGREE;
  const [x, y] = [
    piece.x + radius * Math.cos(from + turn),
    piece.y + radius * Math.sin(from + turn),
  ];
  const toRing = Math.sign(turn) * Math.max(0, Math.abs(turn) - KNOB_RADIUS / radius);
  brush.beginPath();
  brush.arc(piece.x, piece.y, radius, from, from + toRing, turn < 0);
  brush.moveTo(x + KNOB_RADIUS, y);
  brush.arc(x, y, KNOB_RADIUS, 0, TAU);
  strokeAsGuide(brush);
}

function drawCornerRings(brush: Brush, goal: Shape): void {
  brush.beginPath();
  for (const { x, y } of boxCorners(goal)) {
    brush.moveTo(x + CROSS_UNITS, y);
    brush.arc(x, y, CROSS_UNITS, 0, TAU);
  }
  strokeAsGuide(brush);
}

// A dark casing keeps a guide visible over a piece of any colour.
function strokeAsGuide(brush: Brush): void {
  brush.save();
  brush.lineCap = 'round';
  brush.lineWidth = 5.5;
  brush.strokeStyle = NAVY;
  brush.stroke();
  brush.lineWidth = 2.5;
  brush.strokeStyle = INKS.yellow;
  brush.stroke();
  brush.restore();
}
