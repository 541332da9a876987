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

/** The part of a portrait between two joints. */
interface Slice {
  readonly width: number;
  readonly sprite: Sprite;
}

const slicesByBreed = new WeakMap<Breed, readonly Slice[]>();

/**
 * Draws a fish around the origin. Its portrait is painted once, in upright slices, and each slice is
 * stretched between two joints of the spine: the body bends smoothly for the price of a few images.
 */
export function drawFigure(brush: Brush, breed: Breed, pose: Pose): void {
  const joints = bendSpine(breed, pose);
  const slices = slicesOf(breed);
  if (pose.turn < 1) drawGirth(brush, breed, itemAt(joints, 1).x, pose.turn);
  for (let index = slices.length - 1; index >= 0; index--) {
    const { width, sprite } = itemAt(slices, index);
    const [front, rear] = [itemAt(joints, index), itemAt(joints, index + 1)];
    brush.save();
    const [run, rise] = [front.x - rear.x, front.y - rear.y];
    const [x, y] = [rear.x + run / 2, rear.y + rise / 2];
    brush.transform(run / width, rise / width, 0, 1 / OVERSAMPLING, x, y);
    sprite.draw(brush, 0, 0);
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

function slicesOf(breed: Breed): readonly Slice[] {
  const slices = slicesByBreed.get(breed) ?? cutIntoSlices(breed);
  slicesByBreed.set(breed, slices);
  return slices;
}

function cutIntoSlices(breed: Breed): Slice[] {
  const [length, height] = [breed.length * OVERSAMPLING, (breed.height + 2) * OVERSAMPLING];
  const laps = 2 * LAP * OVERSAMPLING;
  const portrait = new Sprite({ width: length + laps, height }, (brush) => {
    brush.scale(OVERSAMPLING, OVERSAMPLING);
    paintPortrait(brush, breed);
  });
  return JOINTS.slice(1).map((rear, index) => {
    const front = itemAt(JOINTS, index);
    const width = (rear - front) * length;
    const paint = (brush: Brush): void =>
      portrait.stamp(brush, ((front + rear) / 2 - 0.5) * length, 0);
    return { width, sprite: new Sprite({ width: width + laps, height }, paint) };
  });
}
