import type { Point } from '../../../../shared/engine/geometry';
import {
  POCKET_SIZES,
  type Bucket,
  type Cannon,
  type Cord,
} from '../../../../shared/games/boxball/echo/parts';
import { cached } from '../../../drawing/cached';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { CRATE_HEIGHT, crateSprite, drawWheels } from '../crate';
import {
  cutOut,
  traceDisc,
  fillTraced,
  writeCentred,
  PAPER,
  traceCorners,
  traceLine,
  strokeTraced,
} from '../paper';
import { traceStar } from '../../../drawing/star';
import { turnedAt } from '../../../drawing/paint';
import { CORD_COLOURS, drawEmblem } from './emblems';

// What a ball can fall into. Each is drawn with the middle of its mouth on the origin.

const SIZE = { width: 90, height: 110 };
const BUCKET_DEPTH = 32;

const PAIL = cached(
  (cord: Cord) =>
    new Sprite(SIZE, (brush) => {
      const rim = POCKET_SIZES.bucket.width / 2;
      const trace = (): void =>
        traceCorners(brush, [-rim, 2], [rim, 2], [rim - 7, BUCKET_DEPTH], [7 - rim, BUCKET_DEPTH]);
      cutOut(brush, CORD_COLOURS[cord], trace, 2);
      fillTraced(brush, 'rgb(255 255 255 / 0.22)', () =>
        traceCorners(brush, [-20, 2], [-13, 2], [-10, BUCKET_DEPTH], [-15, BUCKET_DEPTH]),
      );
      strokeTraced(brush, PAPER.cream, 1.2, trace);
      cutOut(brush, PAPER.cream, () => brush.roundRect(-rim - 2, 1, 2 * rim + 4, 5, 2.5), 0.8);
      drawEmblem(brush, cord, 0, 18);
    }),
);

const BARREL = cached(
  (cord: Cord) =>
    new Sprite({ width: 120, height: 60 }, (brush) => {
      const trace = (): void => {
        brush.arc(0, 0, 17, Math.PI / 2, -Math.PI / 2);
        brush.lineTo(44, -12);
        brush.lineTo(44, 12);
        brush.closePath();
      };
      cutOut(brush, CORD_COLOURS[cord], trace, 2);
      strokeTraced(brush, PAPER.cream, 1.2, trace);
      cutOut(brush, PAPER.gold, () => brush.roundRect(40, -15, 8, 30, 3), 0.8);
      fillTraced(brush, PAPER.cream, () => traceStar(brush, 27, 0, 7));
    }),
);

const HOPPER = new Sprite(SIZE, (brush) => {
  const rim = POCKET_SIZES.cannon.width / 2;
  const trace = (): void => traceCorners(brush, [-rim, 0], [rim, 0], [8, 18], [-8, 18]);
  cutOut(brush, PAPER.gold, trace, 1.5);
  strokeTraced(brush, PAPER.darkWood, 1, trace);
});

const CARRIAGE = new Sprite({ width: 50, height: 50 }, (brush) => {
  cutOut(brush, PAPER.darkWood, () => traceDisc(brush, 0, 0, 17), 1.5);
  strokeTraced(brush, PAPER.gold, 2, () => {
    traceDisc(brush, 0, 0, 15);
    for (const turn of [0, 1, 2, 3]) {
      const [x, y] = [15 * Math.cos((turn * Math.PI) / 4), 15 * Math.sin((turn * Math.PI) / 4)];
      traceLine(brush, -x, -y, x, y);
    }
  });
});

const HAT = new Sprite(SIZE, (brush) => {
  const brim = POCKET_SIZES.hat.width / 2 + 5;
  const trace = (): void => {
    brush.roundRect(-19, 2, 38, 32, [0, 0, 5, 5]);
    brush.roundRect(-brim, -1, 2 * brim, 6, 3);
  };
  strokeTraced(brush, PAPER.cream, 2.4, trace);
  cutOut(brush, PAPER.ink, trace, 1.5);
  fillTraced(brush, PAPER.pink, () => brush.rect(-19, 6, 38, 6));
});

/** A crate, with a gold star once it has a ball. `run` is how far one on wheels has come. */
export function drawPrizeCrate(brush: Brush, filled: boolean, run: number | null): void {
  const { width } = POCKET_SIZES.crate;
  crateSprite(width).draw(brush, 0, CRATE_HEIGHT / 2);
  if (run !== null) turnedAt(brush, 0, CRATE_HEIGHT + 3, 0, () => drawWheels(brush, width, run));
  if (!filled) return;
  fillTraced(brush, PAPER.gold, () => traceStar(brush, 0, 19, 14));
  strokeTraced(brush, PAPER.ink, 1.2, () => traceStar(brush, 0, 19, 14));
}

/** A bucket. If its bottom can open, that has swung by `spilt`, from 0 to 1. */
export function drawBucket(
  brush: Brush,
  { cord, spill }: Pick<Bucket, 'cord' | 'spill'>,
  spilt: number,
): void {
  PAIL(cord).draw(brush, 0, 0);
  if (!spill) return;
  turnedAt(brush, -19, BUCKET_DEPTH + 3, spilt * 1.7, () => {
    strokeTraced(brush, PAPER.cream, 7, () => traceLine(brush, 0, 0, 38, 0));
    strokeTraced(brush, CORD_COLOURS[spill], 5, () => traceLine(brush, 0, 0, 38, 0));
  });
  drawEmblem(brush, spill, -21, BUCKET_DEPTH + 3);
}

/** A cannon under its hopper, pushed back by `recoil` units. */
export function drawCannon(
  brush: Brush,
  { cord, velocity }: Pick<Cannon, 'cord' | 'velocity'>,
  recoil: number,
): void {
  HOPPER.draw(brush, 0, 0);
  turnedAt(brush, 0, POCKET_SIZES.cannon.seat, Math.atan2(velocity.y, velocity.x), () => {
    BARREL(cord).draw(brush, -recoil, 0);
  });
  CARRIAGE.draw(brush, -3, POCKET_SIZES.cannon.seat + 17);
  drawEmblem(brush, cord, -3, POCKET_SIZES.cannon.seat + 17);
}

/** A hat with its brim at a point, and the letters of the hats that it is paired with. */
export function drawHat(brush: Brush, { x, y }: Point, label: string, way: 'in' | 'out'): void {
  turnedAt(brush, x, y, way === 'in' ? 0 : Math.PI, () => HAT.draw(brush, 0, 0));
  brush.fillStyle = PAPER.cream;
  writeCentred(brush, label, x, y + (way === 'in' ? 24 : -22), 14);
}
