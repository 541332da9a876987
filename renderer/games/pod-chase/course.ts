import type { Point } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import { isInStep, outlookFor, type Outlook } from '../../../shared/games/pod-chase/outlook';
import type { Pod } from '../../../shared/games/pod-chase/pod';
import { shadeOf, type BoardSquare } from '../../../shared/games/pod-chase/square';
import { cached } from '../../drawing/cached';
import { fade } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { centreOf, beginCircle, INK } from './chart';

const RING_RADIUS = 12;
const RING_DASHES = 8;
const MARK_UNITS: Readonly<Record<Outlook, number>> = {
  'out-of-step': 28,
  'in-step': 28,
  'in-reach': 54,
};

const marksIn = cached((colour: string) =>
  cached((outlook: Outlook) => {
    const size = { width: MARK_UNITS[outlook], height: MARK_UNITS[outlook] };
    return new Sprite(size, (brush) => drawNextSquare(brush, { x: 0, y: 0 }, outlook, colour));
  }),
);

/** A pod's course for some turns, with a ring on its next square and beads where it is in step. */
export function drawCourse(brush: Brush, pod: Pod, player: BoardSquare, turns: number): void {
  const colour = INK[shadeOf(pod)];
  let from = centreOf(pod);
  pod.course(turns).forEach((square, index) => {
    const to = centreOf(square);
    const strength = 1 - index / (turns + 1);
    drawLeg(brush, from, to, fade(colour, 0.85 * strength));
    if (index === 0) marksIn(colour)(outlookFor(pod, player)).stamp(brush, to.x, to.y);
    else if (isInStep(pod, player, index + 1)) drawBead(brush, to, fade(colour, strength));
    from = to;
  });
}

/** The mark on a pod's next square: broken, whole, or whole and in gold sights. */
export function drawNextSquare(brush: Brush, at: Point, outlook: Outlook, colour: string): void {
  const dash = (TAU * RING_RADIUS) / RING_DASHES / 2;
  brush.save();
  beginCircle(brush, at, RING_RADIUS);
  brush.fillStyle = fade(INK.night, 0.6);
  brush.fill();
  brush.strokeStyle = colour;
  brush.lineWidth = 2.5;
  if (outlook === 'out-of-step') brush.setLineDash([dash, dash]);
  brush.stroke();
  brush.restore();
  if (outlook !== 'out-of-step') drawBead(brush, at, colour);
  if (outlook === 'in-reach') drawSights(brush, at);
}

/** A place on a course where the player would be on the right shade of square. */
export function drawBead(brush: Brush, at: Point, colour: string): void {
  brush.fillStyle = colour;
  beginCircle(brush, at, 5);
  brush.fill();
}

function drawLeg(brush: Brush, from: Point, to: Point, colour: string): void {
  brush.save();
  brush.strokeStyle = colour;
  brush.lineWidth = 2.6;
  brush.setLineDash([3, 5.5]);
  brush.beginPath();
  brush.moveTo(from.x, from.y);
  brush.lineTo(to.x, to.y);
  brush.stroke();
  brush.restore();
}

function drawSights(brush: Brush, at: Point): void {
  brush.save();
  brush.translate(at.x, at.y);
  brush.beginPath();
  for (let corner = 0; corner < 4; corner++) {
    brush.moveTo(12, 24);
    brush.lineTo(24, 24);
    brush.lineTo(24, 12);
    brush.rotate(TAU / 4);
  }
  brush.strokeStyle = INK.gold;
  brush.lineWidth = 3.5;
  brush.lineCap = brush.lineJoin = 'round';
  brush.stroke();
  brush.restore();
}
