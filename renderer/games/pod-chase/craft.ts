import { ORIGIN, type Point } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { beginCircle, INK } from './chart';
import { glow } from '../../drawing/paint';

const HULL_RADIUS = 18;
const ENGRAVING = '#3a2205';

const CRAFT = new Sprite({ width: 104, height: 104 }, (brush) => {
  glow(brush, 0, 0, 52, INK.gold, 0.65);
  paintPoints(brush);
  paintHull(brush);
  paintMark(brush);
});

/** The player: a brass compass rose that bears a `#`. */
export function drawCraft(brush: Brush, { x, y }: Point): void {
  CRAFT.draw(brush, x, y);
}

// One point for each way that the player can move, lit on one side.
function paintPoints(brush: Brush): void {
  for (let point = 0; point < 4; point++) {
    for (const side of [-1, 1]) {
      brush.fillStyle = side < 0 ? '#fff1c2' : '#d9952b';
      brush.beginPath();
      brush.moveTo(0, -31);
      brush.lineTo(side * 9, -14);
      brush.lineTo(0, -14);
      brush.fill();
    }
    brush.rotate(TAU / 4);
  }
}

function paintHull(brush: Brush): void {
  const metal = brush.createLinearGradient(-HULL_RADIUS, -HULL_RADIUS, HULL_RADIUS, HULL_RADIUS);
  metal.addColorStop(0, '#fff6d6');
  metal.addColorStop(0.5, INK.gold);
  metal.addColorStop(1, '#dd8f22');
  brush.fillStyle = metal;
  brush.strokeStyle = ENGRAVING;
  brush.lineWidth = 1.5;
  beginCircle(brush, ORIGIN, HULL_RADIUS);
  brush.fill();
  brush.stroke();
}

function paintMark(brush: Brush): void {
  brush.beginPath();
  for (const offset of [-4, 4]) {
    brush.moveTo(offset + 1.8, -10);
    brush.lineTo(offset - 1.8, 10);
    brush.moveTo(-9 - offset / 5, offset);
    brush.lineTo(9 - offset / 5, offset);
  }
  brush.strokeStyle = ENGRAVING;
  brush.lineWidth = 3;
  brush.lineCap = 'round';
  brush.stroke();
}
