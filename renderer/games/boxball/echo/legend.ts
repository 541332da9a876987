import { gate } from '../../../../shared/games/boxball/echo/stage-kit';
import { msg } from '../../../../shared/text/translate';
import type { Brush, LegendEntry } from '../../game-view';
import { drawLoss } from './guides';
import { drawFan, drawGate, drawSpring } from './machines';
import { drawBucket, drawCannon, drawHat, drawPrizeCrate } from './pockets';
import { drawBell, drawTarget } from './switches';

// `middle` is how far below its origin the picture's middle lies.
function entry(
  name: string,
  meaning: string,
  scale: number,
  middle: number,
  draw: (brush: Brush) => void,
): LegendEntry {
  return {
    section: msg('In the stall'),
    name,
    meaning,
    draw(brush) {
      brush.scale(scale, scale);
      brush.translate(0, -middle);
      draw(brush);
    },
  };
}

/** The parts of the contraptions. */
export const ECHO_LEGEND: readonly LegendEntry[] = [
  entry(
    msg('Crate'),
    msg('Get a ball into every crate, all in the same loop.'),
    0.75,
    17,
    (brush) => drawPrizeCrate(brush, false, null),
  ),
  entry(
    msg('Bucket'),
    msg('A bucket with a ball in it works every machine that has its sign.'),
    0.85,
    17,
    (brush) => drawBucket(brush, { cord: 'heart' }, 0),
  ),
  entry(
    msg('Bell'),
    msg('While a bell rings, it works every machine that has its sign.'),
    0.65,
    0,
    (brush) => drawBell(brush, 'heart', 0.7, 0),
  ),
  entry(
    msg('Target'),
    msg('Once hit, a target works every machine that has its sign until the loop ends.'),
    0.85,
    0,
    (brush) => drawTarget(brush, 'diamond', 0),
  ),
  entry(
    msg('Gate'),
    msg('A gate is a lid, bridge, trapdoor or seesaw. It swings to its pale copy.'),
    1,
    0,
    (brush) => drawGate(brush, gate([-22, -4], 'moon', 46, [10, 90]), 0),
  ),
  entry(msg('Fan'), msg('A fan blows balls along its arrows.'), 0.65, 0, (brush) =>
    drawFan(brush, 'moon', 0),
  ),
  entry(
    msg('Cannon'),
    msg('A cannon keeps a ball until its cord is pulled, and then fires the ball.'),
    0.48,
    30,
    (brush) => drawCannon(brush, { cord: 'heart', velocity: { x: 2, y: -1 } }, 0),
  ),
  entry(msg('Spring'), msg('A spring throws every ball the same way.'), 0.55, 3, (brush) =>
    drawSpring(brush, { x: 1, y: -1 }, 0),
  ),
  entry(
    msg('Hat'),
    msg('A ball that goes in falls out of the upright hat with the same letter.'),
    0.85,
    17,
    (brush) => drawHat(brush, { x: 0, y: 0 }, 'A', 'in'),
  ),
  entry(
    msg('Warning'),
    msg('If you dropped now, that echo’s ball would no longer get here.'),
    1,
    0,
    (brush) => drawLoss(brush, 0),
  ),
];
