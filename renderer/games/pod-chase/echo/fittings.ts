import { ORIGIN } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { lerp } from '../../../../shared/engine/maths';
import { cached } from '../../../drawing/cached';
import { disc, fade, faintly, fill, orb, ring, stroke } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK } from '../chart';
import { letter } from './lettering';

// Each of these draws one square's fitting around the origin.

const CIRCUITS = [
  { sign: 'A', colour: '#ff7a66' },
  { sign: 'B', colour: '#45e6b8' },
];

/** The colour of the hourglass, and of pods that it holds still. */
export const FROST = '#cfe8ff';

const lightIn = cached(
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

/** A plate, `pressed` from 0 to 1. */
export function drawPlate(brush: Brush, circuit: number, pressed: number): void {
  const { sign, colour } = itemAt(CIRCUITS, circuit);
  faintly(brush, pressed, () => lightIn(colour).draw(brush, 0, 0));
  disc(brush, 0, 0, 25, fade(INK.night, 0.55));
  ring(brush, 0, 0, 25, colour, 2.5);
  disc(brush, 0, 0, 18, fade(colour, lerp(0.28, 0.9, pressed)));
  letter(brush, sign, ORIGIN, 22, colour);
}

/** A gate, which is barred, or a shutter, which is crossed. `shut` is from 0 to 1. */
export function drawDoor(
  brush: Brush,
  type: 'gate' | 'shutter',
  circuit: number,
  shut: number,
): void {
  const { sign, colour } = itemAt(CIRCUITS, circuit);
  const corners = 'M-26-16v-10h10M16-26h10v10M26 16v10h-10M-16 26h-10v-10';
  const bars =
    type === 'gate' ? 'M-18-26v52M-6-26v52M6-26v52M18-26v52' : 'M-24-24l48 48M24-24l-48 48';
  faintly(brush, shut, () => {
    fill(brush, 'M-26-26h52v52h-52z', fade(INK.night, 0.75));
    fill(brush, 'M-26-26h52v52h-52z', fade(colour, 0.25));
    stroke(brush, `M-26-26h52v52h-52z${bars}`, colour, 3.5);
    disc(brush, 0, 0, 12, INK.night);
  });
  stroke(brush, corners, colour, 3.5);
  if (type === 'shutter') stroke(brush, 'M-24-24l9 9M24-24l-9 9M24 24l-9-9M-24 24l9-9', colour, 2);
  letter(brush, sign, ORIGIN, 17, fade(colour, lerp(0.6, 1, shut)));
}

/** An hourglass, `pressed` from 0 to 1. */
export function drawHourglass(brush: Brush, pressed: number): void {
  faintly(brush, pressed, () => lightIn(FROST).draw(brush, 0, 0));
  disc(brush, 0, 0, 25, fade(INK.night, 0.55));
  ring(brush, 0, 0, 25, FROST, 2.5);
  fill(brush, 'M-5-7h10l-5 7zM0 5l8 9h-16z', INK.gold);
  stroke(brush, 'M-10-15h20l-8 15l8 15h-20l8-15z', FROST, 2.5);
}

/** A sheet of ice. */
export function drawIce(brush: Brush): void {
  fill(brush, 'M-28-28h56v56h-56z', fade('#a9e4ff', 0.55));
  fill(brush, 'M-28-28h34l-34 34z', fade('#ffffff', 0.25));
  const cracks = 'M-28 8l16-5l9 7l12-13l19 2M-3 10l3 18M9-3l-5-12l6-13M-12 3l-5-15';
  stroke(brush, `M-28-28h56v56h-56z${cracks}`, fade('#ffffff', 0.85), 1.4);
}

/** A bank of fog. */
export function drawFog(brush: Brush): void {
  FOG.draw(brush, 0, 0);
}
