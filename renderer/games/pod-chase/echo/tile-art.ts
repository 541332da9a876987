import { cached } from '../../../drawing/cached';
import { at, disc, downwards, fade, faintly, fill, orb, stroke } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK } from '../chart';

// Each of these draws one kind of tile around the origin.

/** The colour of the hourglass, and of pods that it holds still. */
export const FROST = '#cfe8ff';

/** The light of a plate or an hourglass that is in use. */
export const lightIn = cached(
  (colour: string) =>
    new Sprite({ width: 96, height: 96 }, (brush) => {
      const fading = [0.8, 0.55, 0.18, 0].map((opacity) => fade(colour, opacity));
      orb(brush, 0, 0, 48, fading);
    }),
);

const FOG = new Sprite({ width: 84, height: 84 }, (brush) => {
  const billow = [0.62, 0.42, 0].map((opacity) => fade('#b9b2dc', opacity));
  for (const [x, y] of [
    [-14, -11],
    [13, -14],
    [15, 12],
    [-12, 14],
  ] as const) {
    orb(brush, x, y, 27, billow);
  }
});

const HOURGLASS = new Sprite({ width: 60, height: 60 }, (brush) => {
  const glass = 'M-9-14h18c0 8-7 10-7 14s7 6 7 14h-18c0-8 7-10 7-14s-7-6-7-14z';
  disc(brush, 0, 0, 26, downwards(brush, -26, 26, [FROST, '#4a5a86']));
  disc(brush, 0, 0, 23.5, downwards(brush, -24, 24, ['#10152e', '#27346a']));
  fill(brush, glass, fade(FROST, 0.25));
  fill(brush, 'M-6-8h12c-2 3-5 5-6 8c-1-3-4-5-6-8zM-8 14c1-4 5-6 8-8c3 2 7 4 8 8z', INK.gold);
  stroke(brush, glass, FROST, 1.4);
  stroke(brush, 'M-11-15.5h22M-11 15.5h22', INK.brass, 3.5);
});

const ICE = new Sprite({ width: 60, height: 60 }, (brush) => {
  const sheet = new Path2D();
  sheet.roundRect(-28, -28, 56, 56, 4);
  fill(brush, sheet, downwards(brush, -28, 28, [fade('#c9f1ff', 0.85), fade('#5aaee8', 0.7)]));
  fill(brush, 'M-28 4l32-32h12l-44 44zM-28 21l49-49h4l-53 53z', fade('#ffffff', 0.22));
  const cracks = 'M-28 8l16-5l9 7l12-13l19 2M-3 10l3 18M9-3l-5-12l6-13M-12 3l-5-15';
  at(brush, 0.6, 0.8, () => stroke(brush, cracks, fade('#1d5fa0', 0.45), 1));
  stroke(brush, cracks, fade('#ffffff', 0.9), 0.9);
  stroke(brush, sheet, '#e9faff', 1.2);
});

/** An hourglass, `pressed` from 0 to 1. */
export function drawHourglass(brush: Brush, pressed: number): void {
  faintly(brush, pressed, () => lightIn(FROST).draw(brush, 0, 0));
  HOURGLASS.draw(brush, 0, 0);
}

/** A sheet of ice. */
export function drawIce(brush: Brush): void {
  ICE.draw(brush, 0, 0);
}

/** A bank of fog. */
export function drawFog(brush: Brush): void {
  FOG.draw(brush, 0, 0);
}
