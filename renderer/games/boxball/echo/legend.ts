import { gate } from '../../../../shared/games/boxball/echo/stage-kit';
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
    section: 'In the stall',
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
  entry('Crate', 'Get a ball into every one, all in the same loop.', 0.75, 17, (brush) =>
    drawPrizeCrate(brush, false, null),
  ),
  entry('Bucket', 'Works all that has its emblem, while a ball is in it.', 0.85, 17, (brush) =>
    drawBucket(brush, { cord: 'heart' }, 0),
  ),
  entry('Bell', 'Works all that has its emblem, until its ring runs out.', 0.65, 0, (brush) =>
    drawBell(brush, 'heart', 0.7, 0),
  ),
  entry('Target', 'Works all that has its emblem, for the rest of the loop.', 0.85, 0, (brush) =>
    drawTarget(brush, 'diamond', 0),
  ),
  entry('Gate', 'A lid, bridge, trapdoor or seesaw. It swings to its pale copy.', 1, 0, (brush) =>
    drawGate(brush, gate([-22, -4], 'moon', 46, [10, 90]), 0),
  ),
  entry('Fan', 'Blows balls along its arrows.', 0.65, 0, (brush) => drawFan(brush, 'moon', 0)),
  entry('Cannon', 'Keeps a ball until it is worked, and then fires it.', 0.48, 30, (brush) =>
    drawCannon(brush, { cord: 'heart', velocity: { x: 2, y: -1 } }, 0),
  ),
  entry('Spring', 'Throws every ball the same way.', 0.55, 3, (brush) =>
    drawSpring(brush, { x: 1, y: -1 }, 0),
  ),
  entry(
    'Hat',
    'A ball that goes in falls out of the upright hat with the same letter.',
    0.85,
    17,
    (brush) => drawHat(brush, { x: 0, y: 0 }, 'A', 'in'),
  ),
  entry(
    'Warning',
    'If you dropped now, that echo’s ball would no longer get here.',
    1,
    0,
    (brush) => drawLoss(brush, 0),
  ),
];
