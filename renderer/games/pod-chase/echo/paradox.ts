import { Dice } from '../../../../shared/engine/dice';
import { poseAt } from '../../../../shared/engine/echo/loop-state';
import { distanceBetween, type Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { lerp, TAU } from '../../../../shared/engine/maths';
import { SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import { indexOf } from '../../../../shared/games/pod-chase/echo/stage';
import { easeOut } from '../../../drawing/easing';
import { at, fade, faintly, fill, pathThrough, ring, stroke } from '../../../drawing/paint';
import type { Brush, Shot } from '../../game-view';
import { between, centreOf, INK } from '../chart';
import { blameOf, type Blame } from './blame';
import { FIELD, framed, onField, settlingOf, zoomOf, type EchoState } from './framing';
import { ALARM, drawBrackets } from './intentions';
import { drawPlaque } from './lettering';

const NIGHTFALL = '#16030f';
const SPLINTER = '#ffd9e0';
const CRACKS = 15;
const JOINT_UNITS = [0, 50, 130, 260, 480, 1100];
const BURST = 'M0-13l3 7l7-4l-3 7l6 3l-7 2l3 8l-7-5l-3 8l-2-8l-8 3l4-7l-6-5l8 0z';

/** Time breaks like glass round the square of a paradox, and only the pieces in it stay lit. */
export function drawParadox(brush: Brush, shot: Shot<EchoState>): void {
  const { state, calm } = shot;
  const blame = blameOf(state);
  const broken = easeOut(settlingOf(shot));
  if (!blame || broken === 0) return;
  const square = SQUARE_UNITS * zoomOf(state.stage);
  const place = onField(state.stage, blame.square);
  const echo = onField(state.stage, poseAt(itemAt(state.echoes, blame.echo), state.tick - 1));
  const middle = { x: (place.x + echo.x) / 2, y: (place.y + echo.y) / 2 };
  const clearing = distanceBetween(place, middle) + 0.62 * square;
  const cracks = cracksOf(new Dice(indexOf(blame.square) + 1), middle, clearing, calm ? 1 : broken);

  faintly(brush, broken, () => {
    drawShards(brush, cracks);
    framed(brush, state.stage, () => drawImpact(brush, blame));
    const [top, bottom] = [Math.min(place.y, echo.y), Math.max(place.y, echo.y)];
    const clear = square / 2 + 28;
    const y = top - clear > 26 ? top - clear : bottom + clear;
    drawPlaque(brush, blame.label, { x: middle.x, y }, ALARM);
  });
  if (!calm && broken < 1) {
    ring(brush, place.x, place.y, lerp(0.5, 5, broken) * square, fade(ALARM, 1 - broken), 10);
  }
}

// Each crack is its joints, from the edge of a clearing outwards.
function cracksOf(dice: Dice, middle: Point, clearing: number, reach: number): Point[][] {
  return Array.from({ length: CRACKS }, (_, crack) => {
    const bearing = ((crack + dice.between(0, 0.6)) / CRACKS) * TAU;
    return JOINT_UNITS.map((units, joint) => {
      const out = clearing * dice.between(1, 1.16) + units * dice.between(0.75, 1.25) * reach;
      const angle = bearing + dice.between(-0.16, 0.16) / (joint + 1);
      return { x: middle.x + Math.cos(angle) * out, y: middle.y + Math.sin(angle) * out };
    });
  });
}

// Shards are fainter, and the cracks between them finer, the further out they lie.
function drawShards(brush: Brush, cracks: readonly (readonly Point[])[]): void {
  const rim = pathThrough(cracks.map((crack) => itemAt(crack, 0)));
  rim.closePath();
  const outside = new Path2D(rim);
  outside.rect(0, 0, FIELD.width, FIELD.height);
  brush.fillStyle = fade(NIGHTFALL, 0.6);
  brush.fill(outside, 'evenodd');

  const dice = new Dice(CRACKS);
  cracks.forEach((crack, index) => {
    const next = itemAt(cracks, (index + 1) % cracks.length);
    for (let joint = 0; joint < crack.length - 1; joint++) {
      const side = crack.slice(joint, joint + 2);
      const shard = pathThrough([...side, ...next.slice(joint, joint + 2).reverse()]);
      const near = 1 / (joint + 1);
      fill(
        brush,
        shard,
        fade(dice.pick([ALARM, ALARM, '#ffffff', NIGHTFALL]), dice.next() * 0.26 * near),
      );
      stroke(brush, pathThrough(side), fade(SPLINTER, 0.85 * near), 2.6 * near + 0.4);
      const across = pathThrough([itemAt(crack, joint + 1), itemAt(next, joint + 1)]);
      if (dice.next() < 0.6) stroke(brush, across, fade(SPLINTER, 0.45 * near), 1);
    }
  });
  stroke(brush, rim, fade(ALARM, 0.25), 12);
  stroke(brush, rim, ALARM, 4.5);
  stroke(brush, rim, SPLINTER, 1.5);
}

function drawImpact(brush: Brush, { square, from }: Blame): void {
  drawBrackets(brush, centreOf(square));
  const { x, y } = between(from, square, 0.66);
  at(brush, x, y, () => {
    brush.scale(0.62, 0.62);
    stroke(brush, BURST, INK.night, 4);
    stroke(brush, BURST, ALARM, 2);
    fill(brush, BURST, '#ffffff');
  });
}
