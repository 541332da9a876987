import type { Species } from '../../../../shared/games/fishing/breed';
import { at, disc, fade, fill, glow, oval, ring, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { INK_WIDTH, type Anatomy } from './anatomy';
import type { Palette } from './palettes';

/** What gives a species its character. Features are drawn with the origin on the nose. */
interface Face {
  /** The eye: how far behind the nose, how high as a share of the body's depth, and its radius. */
  readonly eye: readonly [behind: number, height: number, radius: number];
  /** How far the lid has dropped (0 to 1), and its slant: positive scowls, negative pleads. */
  readonly lid?: readonly [drop: number, slant: number];
  features(brush: Brush, palette: Palette, anatomy: Anatomy): void;
}

const IVORY = '#fffdf2';
const BLUSH = '#ff5d7e88';
const LIPS = '#ff7f96';

const FACES: Readonly<Record<Species, Face>> = {
  minnow: {
    eye: [12, 0.22, 6],
    features(brush, { ink }) {
      inked(brush, 'M-2 4Q-7 6.5 -12 5Q-8 12 -2 4Z', LIPS, ink, 1.2);
    },
  },
  puffer: {
    eye: [13, 0.3, 7.5],
    features(brush, { ink, belly }, { depth }) {
      for (const side of [-1, 1]) {
        inked(brush, `M-7 ${side * depth * 0.68}l1 ${side * 7}l-6 ${-side * 3.5}`, belly, ink, 1.2);
        inked(
          brush,
          `M-16 ${side * depth * 0.92}l-1 ${side * 6.5}l-5 ${-side * 5}`,
          belly,
          ink,
          1.2,
        );
      }
      oval(brush, -13, 8, 6, 4.5, BLUSH);
      inked(brush, 'M0 -2a3.8 4.8 0 1 0 .1 0Z', LIPS, ink);
      oval(brush, 0.6, 2.8, 1.3, 2, ink);
    },
  },
  angelfish: {
    eye: [16, 0.16, 5.5],
    lid: [0.3, -0.15],
    features(brush, { ink }, { depth }) {
      at(brush, -16, -depth * 0.16, () =>
        stroke(brush, 'M-5 -3l-4 -2M-3 -5l-3 -3.500M0 -5.500l-1 -4', ink, 1.2),
      );
      oval(brush, -16, 7, 4, 2.6, BLUSH);
      inked(brush, 'M-5 0Q1 -6 2.8 -2.500L1 0L2.8 2.500Q1 6 -5 0Z', '#f0386b', ink, 1.2);
    },
  },
  goldfish: {
    eye: [14, 0.34, 8.5],
    features(brush, { ink }) {
      oval(brush, -17, 8, 4.5, 3, BLUSH);
      stroke(brush, 'M-1 5Q-6 10 -11 6.500M-12 8l1.5 -3', ink, INK_WIDTH);
    },
  },
  angler: {
    eye: [17, 0.45, 5],
    lid: [0.2, 0.5],
    features(brush, { ink }, { depth, finReach }) {
      const bulb = 11 - finReach;
      stroke(
        brush,
        `M-20 ${-depth}C-18 ${-finReach - 1} -2 ${-finReach - 1} -1 ${bulb}`,
        '#e9d9a8',
        1.6,
      );
      glow(brush, -1, bulb + 1, 8, '#fff3a0', 1);
      disc(brush, -1, bulb + 1, 3.4, '#fffbd6');
      inked(brush, 'M0 -2Q-10 3 -22 1Q-17 16 -2 12Q2 6 0 -2Z', '#3a0c28', ink);
      fill(
        brush,
        'M-1 -2l-2 7l-3 -5l-2.5 6l-3 -5l-2.5 5l-2.5 -5ZM-2 12l-3 -6l-2 7l-3.5 -5l-1.5 4l-3 -5l-1 2Z',
        IVORY,
      );
    },
  },
  wrasse: {
    eye: [14, 0.3, 5.5],
    lid: [0.15, -0.45],
    features(brush, { ink, belly }) {
      inked(brush, 'M-5 3h7v7h-7ZM-1.5 3v7', IVORY, ink, 1.1);
      inked(brush, 'M-12 3Q-4 -4 2 -1.500Q5 2 1.5 4Q-5 5.5 -12 3Z', belly, ink, 1.3);
    },
  },
  grouper: {
    eye: [18, 0.4, 6],
    lid: [0.42, 0.3],
    features(brush, { ink, fin }) {
      inked(brush, 'M-17 11Q-10 2 0 3Q5 6 0 9.500Q-9 8 -17 11Z', fin, ink);
      inked(brush, 'M-17 11Q-14 -2 0 -3Q5 0 1 3Q-10 2 -17 11Z', fin, ink);
    },
  },
  catfish: {
    eye: [16, 0.34, 5.2],
    lid: [0.52, -0.2],
    features(brush, { ink, belly }, { finReach }) {
      stroke(brush, 'M-.5 4Q-8 8 -16 5', ink, INK_WIDTH);
      const whiskers = `M-5 1C-20 2 -14 ${finReach - 3} -30 ${finReach - 4}M-2 1C4 10 -2 ${finReach - 9} -10 ${finReach - 3}
        M-4 -5C0 -14 -6 ${6 - finReach} -14 ${7 - finReach}`;
      stroke(brush, whiskers, ink, 2.8);
      stroke(brush, whiskers, belly, 1.2);
    },
  },
  swordfish: {
    eye: [13, 0.18, 4.8],
    lid: [0.25, 0.2],
    features(brush, { ink, belly }, { tip, nose }) {
      inked(brush, `M-4 -4L${tip - nose} 0L-3 1.5`, belly, ink, 1.3);
      stroke(brush, 'M-2 2.500Q-9 7 -15 5', ink, 1.3);
    },
  },
  pike: {
    eye: [20, 0.32, 4.8],
    lid: [0.3, 0.55],
    features(brush, { ink, belly }) {
      inked(brush, 'M-2 4l-1.5 -6l-3 6l-2 -5l-3 5.500l-2 -4.500l-3 4.500Z', IVORY, ink, 0.8);
      inked(brush, 'M-23 2.500Q-12 6 1 2.500Q0 9 -19 10.5', belly, ink, 1.3);
    },
  },
  koi: {
    eye: [15, 0.2, 5.5],
    lid: [0.2, -0.2],
    features(brush, { ink, marks }, { depth }) {
      oval(brush, -24, -depth * 0.6, 8, 4.5, marks);
      const barbels = 'M-3 4C-2 14 -10 12 -11 20M-7 5C-9 11 -17 10 -20 16';
      stroke(brush, barbels, ink, 2.8);
      stroke(brush, barbels, '#ffd45e', 1.3);
      inked(brush, 'M-1 -2a2.8 3.6 0 1 0 .1 0Z', LIPS, ink, 1.2);
    },
  },
  moray: {
    eye: [15, 0.45, 4.4],
    lid: [0.2, 0.6],
    features(brush, { ink }) {
      inked(brush, 'M0 -2L-24 4L-2 9Z', '#3a0c28', ink, 1.3);
      fill(brush, 'M-1 -2l-2 5l-2 -4l-2 5l-2 -4l-2 4l-2 -3ZM-3 9l-2 -5l-2 4l-2 -4l-2 3Z', IVORY);
    },
  },
  sturgeon: {
    eye: [22, 0.14, 4.4],
    lid: [0.45, 0.1],
    features(brush, { ink, belly, flank }, { tip, nose }) {
      const barbels = 'M-3 3l-1 9M-7 4l-1 10M-11 6l-1 9';
      stroke(brush, barbels, ink, 2.6);
      stroke(brush, barbels, belly, 1.1);
      inked(brush, `M-9 -3Q0 -2 ${tip - nose} -5Q6 3 -8 5`, flank, ink, 1.3);
      stroke(brush, 'M-16 8Q-21 6 -26 10', ink, INK_WIDTH);
    },
  },
};

/** Paints a fish's eye, mouth, and whatever else its species is known by. */
export function paintFace(
  brush: Brush,
  species: Species,
  anatomy: Anatomy,
  palette: Palette,
): void {
  const face = FACES[species];
  const [behind, height, radius] = face.eye;
  at(brush, anatomy.nose, 0, () => {
    face.features(brush, palette, anatomy);
    at(brush, -behind, -height * anatomy.depth, () => paintEye(brush, radius, face, palette));
  });
}

function paintEye(brush: Brush, radius: number, { lid }: Face, { back, ink }: Palette): void {
  disc(brush, 0, 0.8, radius + 1.5, fade(ink, 0.2));
  disc(brush, 0, 0, radius, IVORY);
  disc(brush, radius * 0.24, radius * 0.08, radius * 0.58, '#15102a');
  disc(brush, radius * 0.42, -radius * 0.12, radius * 0.2, '#ffffff');
  if (lid) {
    const [edge, slant] = [radius * (2 * lid[0] - 1), radius * lid[1]];
    within(brush, `M${-radius} 0a${radius} ${radius} 0 1 0 0 -.01Z`, () => {
      inked(
        brush,
        `M${-radius} ${edge - slant}L${radius} ${edge + slant}V-20H${-radius}Z`,
        back,
        ink,
      );
    });
  }
  ring(brush, 0, 0, radius, ink, 1.2);
}

function inked(brush: Brush, path: string, paint: string, ink: string, width = INK_WIDTH): void {
  fill(brush, path, paint);
  stroke(brush, path, ink, width);
}
