import { itemAt } from '../../../../shared/engine/item-at';
import type { Breed } from '../../../../shared/games/fishing/breed';
import { oval } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK_WIDTH } from './anatomy';
import { PALETTES } from './palettes';
import { paintPortrait } from './portrait';
import { bendSpine, JOINTS, type Pose } from './spine';

// Each slice laps over its neighbours, so that no seam shows where they meet.
const LAP = 1.2;

// A slice never lands on whole pixels. Painted at its own size, it would blur its scales away.
const OVERSAMPLING = 2;

const portraits = new WeakMap<Breed, Sprite>();

const LAPS = 2 * LAP * OVERSAMPLING;

/**
 * Draws a fish around the origin. Its portrait is painted once, and each upright slice of it is
 * stretched between two joints of the spine: the body bends smoothly for the price of a few images.
 */
export function drawFigure(brush: Brush, breed: Breed, pose: Pose): void {
  const joints = bendSpine(breed, pose);
  const [portrait, length] = [portraitOf(breed), breed.length * OVERSAMPLING];
  if (pose.turn < 1) drawGirth(brush, breed, itemAt(joints, 1).x, pose.turn);
  for (let index = JOINTS.length - 2; index >= 0; index--) {
    const [start, end] = [itemAt(JOINTS, index), itemAt(JOINTS, index + 1)];
    const width = (end - start) * length;
    const [front, rear] = [itemAt(joints, index), itemAt(joints, index + 1)];
    brush.save();
    const [run, rise] = [front.x - rear.x, front.y - rear.y];
    const [x, y] = [rear.x + run / 2, rear.y + rise / 2];
    brush.transform(run / width, rise / width, 0, 1 / OVERSAMPLING, x, y);
    portrait.drawStrip(brush, (0.5 - (start + end) / 2) * length, width + LAPS);
    brush.restore();
  }
}

// Seen head on in mid-turn, slices alone would be as thin as paper.
function drawGirth(brush: Brush, { height, looks }: Breed, x: number, turn: number): void {
  const { flank, ink } = PALETTES[looks.colour];
  const [across, down] = [height * 0.17 * Math.sin(Math.PI * turn) ** 2, height * 0.28];
  oval(brush, x, 0, across + INK_WIDTH, down + INK_WIDTH, ink);
  oval(brush, x, 0, across, down, flank);
}

function portraitOf(breed: Breed): Sprite {
  const known = portraits.get(breed);
  if (known) return known;
  const size = {
    width: breed.length * OVERSAMPLING + LAPS,
    height: (breed.height + 2) * OVERSAMPLING,
  };
  const portrait = new Sprite(size, (brush) => {
    brush.scale(OVERSAMPLING, OVERSAMPLING);
    paintPortrait(brush, breed);
  });
  portraits.set(breed, portrait);
  return portrait;
}
