import { Dice } from '../../../shared/engine/dice';
import { TAU } from '../../../shared/engine/maths';
import { AREA } from '../../../shared/games/boxball/area';
import { cached } from '../../drawing/cached';
import { Scenery } from '../../drawing/scenery';
import type { Brush } from '../game-view';
import {
  cutOut,
  traceDisc,
  fillTraced,
  layOn,
  traceCorners,
  traceLine,
  strokeTraced,
} from './paper';
import { traceStar } from '../../drawing/star';
import { turnedAt } from '../../drawing/paint';

/** The colours of the painted cloth at one time of day. All are muted, so that play stands out. */
export interface Daylight {
  /** Rings around the sun, outermost first. */
  readonly sky: readonly string[];
  readonly sun: string;
  readonly cloud: string;
  readonly rides: string;
  readonly stripe: string;
  readonly hills: readonly [far: string, middle: string, near: string];
  readonly starry: boolean;
}

/** The day of the fair, in order. */
export const TIMES_OF_DAY: readonly Daylight[] = [
  {
    sky: ['#6fc3c9', '#86cfcd', '#a1dbd0', '#c0e6d2', '#e0efd0'],
    sun: '#fff0b8',
    cloud: '#d8f1ea',
    rides: '#63adb0',
    stripe: '#d9efdf',
    hills: ['#7cc2a4', '#52a88e', '#33897b'],
    starry: false,
  },
  {
    sky: ['#c9719b', '#e3869a', '#f4a099', '#fbbc9b', '#fdd6a4'],
    sun: '#fff0c2',
    cloud: '#fbc9bd',
    rides: '#c47792',
    stripe: '#fbd3b8',
    hills: ['#b56f96', '#8d588c', '#664578'],
    starry: false,
  },
  {
    sky: ['#2b2d63', '#353a78', '#42498b', '#535b9e', '#6a70b0'],
    sun: '#8f94cc',
    cloud: '#5d62a3',
    rides: '#343670',
    stripe: '#8f8ac4',
    hills: ['#3c4084', '#2e3169', '#232452'],
    starry: true,
  },
];

const SUN = { x: 268, y: 300 };

const clothsOf = cached((light: Daylight) =>
  cached(
    (width: number) =>
      new Scenery({ width, height: AREA.height }, (brush) => paintCloth(brush, light, width)),
  ),
);

/** The cloth at the back of the stall: a fair among hills, in layers of paper. */
export function paintFairground(brush: Brush, light: Daylight, width: number): void {
  clothsOf(light)(width).draw(brush);
}

function paintCloth(brush: Brush, light: Daylight, width: number): void {
  // A wider cloth has the same things on it, further apart.
  const spread = width / AREA.width;
  paintSky(brush, light, spread);
  paintBigWheel(brush, light, 82 * spread);
  const [far, middle, near] = light.hills;
  paintHill(brush, far, 322, 1, width);
  paintTent(brush, light, 322 * spread, 340, 1);
  paintTent(brush, light, 196 * spread, 344, 0.62);
  paintTent(brush, light, 382 * spread, 344, 0.55);
  paintHill(brush, middle, 345, 3.4, width);
  paintHill(brush, near, 366, 5.6, width);
}

function paintSky(brush: Brush, light: Daylight, spread: number): void {
  light.sky.forEach((colour, ring) => {
    if (ring === 0)
      fillTraced(brush, colour, () => brush.rect(-1, -1, AREA.width * spread + 2, AREA.height));
    else layOn(brush, colour, () => traceDisc(brush, SUN.x * spread, SUN.y, 320 - ring * 58), 0.7);
  });
  cutOut(brush, light.sun, () => traceDisc(brush, SUN.x * spread, SUN.y, 40), 0.9);
  const dice = new Dice(5);
  for (let count = light.starry ? 34 * spread : 0; count > 0; count--) {
    const [x, y] = [dice.between(8, 392) * spread, dice.between(40, 200)];
    fillTraced(brush, light.stripe, () => traceStar(brush, x, y, dice.between(1.2, 3)));
  }
  paintCloud(brush, light.cloud, 136 * spread, 116, 0.8);
  paintCloud(brush, light.cloud, 338 * spread, 150, 0.75);
  paintCloud(brush, light.cloud, 290 * spread, 82, 0.45);
}

function paintCloud(brush: Brush, colour: string, x: number, y: number, size: number): void {
  turnedAt(brush, x, y, 0, () => {
    brush.scale(size, size);
    cutOut(brush, colour, () => {
      brush.roundRect(-40, -12, 80, 16, 8);
      traceDisc(brush, -16, -12, 12);
      traceDisc(brush, 6, -16, 16);
      traceDisc(brush, 24, -9, 9);
    });
  });
}

function paintBigWheel(brush: Brush, { rides, stripe }: Daylight, hubX: number): void {
  const [radius, cars] = [52, 10];
  turnedAt(brush, hubX, 272, 0, () => {
    strokeTraced(brush, rides, 4, () => traceCorners(brush, [0, 0], [-28, 80], [28, 80]));
    strokeTraced(brush, rides, 2.5, () => traceDisc(brush, 0, 0, radius));
    strokeTraced(brush, rides, 1, () => traceDisc(brush, 0, 0, radius * 0.62));
    for (let car = 0; car < cars; car++) {
      const angle = (car * TAU) / cars + 0.2;
      const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      strokeTraced(brush, rides, 1.2, () => traceLine(brush, 0, 0, x, y));
      cutOut(brush, rides, () => brush.roundRect(x - 6, y - 1, 12, 12, [5, 5, 3, 3]), 0.5);
      fillTraced(brush, stripe, () => brush.roundRect(x - 4, y + 1.5, 8, 4, 1.5));
    }
    cutOut(brush, stripe, () => traceStar(brush, 0, 0, 8), 0.5);
  });
}

function paintTent(brush: Brush, light: Daylight, x: number, y: number, size: number): void {
  turnedAt(brush, x, y, 0, () => {
    brush.scale(size, size);
    cutOut(brush, light.rides, () => {
      traceCorners(
        brush,
        [-36, 10],
        [-36, -28],
        [-42, -28],
        [0, -62],
        [42, -28],
        [36, -28],
        [36, 10],
      );
      traceCorners(brush, [-0.7, -60], [-0.7, -78], [14, -74], [0.7, -70], [0.7, -60]);
    });
    fillTraced(brush, light.stripe, () => {
      for (const left of [-30, -6, 18]) {
        traceCorners(brush, [0, -62], [left + 12, -28], [left, -28]);
        brush.rect(left, -26, 12, 36);
      }
    });
    fillTraced(brush, light.hills[1], () => traceCorners(brush, [0, -24], [11, 10], [-11, 10]));
  });
}

function paintHill(brush: Brush, colour: string, y: number, phase: number, width: number): void {
  const trace = (): void => {
    brush.moveTo(-10, AREA.height);
    for (let x = -10; x <= width + 10; x += 4) {
      brush.lineTo(x, y + 8 * Math.sin(x / 58 + phase) + 3 * Math.sin(x / 23 + phase * 2));
    }
    brush.lineTo(width + 10, AREA.height);
  };
  layOn(brush, colour, trace, 2.5);
}
