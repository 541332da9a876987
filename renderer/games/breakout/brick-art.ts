import type { Brick, BrickKind, Tint } from '../../../shared/games/breakout/brick';
import { CELL } from '../../../shared/games/breakout/court';
import { cached } from '../../drawing/cached';
import { disc, downwards, fill, stroke, withHalo } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { INK, shade } from './palette';

const HALO = 6;

// The paths below are drawn for a face of 43 by 20 units around the origin.
const FACE = 'M-18.5-10h37q3 0 3 3v14q0 3-3 3h-37q-3 0-3-3v-14q0-3 3-3Z';
const CRACKS = 'M-5-9l3 6-4 4 5 3-1 5M-2-3l7 1 5-4M-6 1l-7 2M13-9l-3 7 5 4-3 7M-16-9l3 6-6 5';
const METAL = ['#c9d2e3', '#7f8aa3', '#566078', '#7a859e'];

/** Each kind has a mark or an outline of its own, so that none is told by colour alone. */
const PAINTERS: Readonly<Record<BrickKind, (brush: Brush, tint: Tint, damage: number) => void>> = {
  glass: paintGlass,
  tough(brush, tint, damage) {
    paintGlass(brush, tint);
    if (damage > 0) return paintCracks(brush);
    fill(brush, 'M-17-5.5h34v11h-34Z', shade(tint, 24, 0.8));
    stroke(
      brush,
      'M-17-5.5h34v11h-34ZM-21-9.5l4 4M21-9.5l-4 4M-21 9.5l4-4M21 9.5l-4-4',
      shade(tint, 86),
      1.2,
    );
  },
  armoured(brush, tint, damage) {
    paintGlass(brush, tint);
    for (const x of [-14, 14, 0].slice(damage)) {
      fill(brush, `M${x - 5.5}-10h11v20h-11Z`, downwards(brush, -8, 8, ['#4a4668', '#211f38']));
      stroke(brush, `M${x - 5.5}-9.5h11v19h-11Z`, shade(tint, 82), 0.8);
      disc(brush, x, 0, 1.8, shade(tint, 88));
    }
  },
  steel(brush) {
    fill(brush, FACE, downwards(brush, -10, 10, METAL));
    stroke(brush, 'M-9 5l6-10M-3 5l6-10M3 5l6-10', '#39415699', 1.4);
    stroke(brush, FACE, '#e4eaf699', 0.8);
    for (const x of [-17, 17]) for (const y of [-5.5, 5.5]) disc(brush, x, y, 1.4, '#2a3044');
  },
  explosive(brush) {
    paintDark(brush, 'red');
    fill(
      brush,
      'M0-8l2.2 4.5 6-2.5-2.7 4.5 7.5 1.5-7.5 1.5 2.7 4.5-6-2.5L0 8l-2.2-4.5-6 2.5 2.7-4.5L-13 0l7.5-1.5-2.7-4.5 6 2.5Z',
      shade('yellow', 62),
    );
    disc(brush, 0, 0, 2.4, '#fff');
  },
  moving(brush, tint) {
    paintGlass(brush, tint);
    stroke(brush, 'M-9-4l-5 4 5 4M9-4l5 4-5 4M-13 0h26', INK, 2);
  },
  hidden(brush, tint, damage) {
    if (damage > 0) paintGlass(brush, tint);
    brush.setLineDash([2, 4]);
    stroke(
      brush,
      damage > 0 ? 'M-16-5h32v10h-32Z' : FACE,
      damage > 0 ? INK : shade(tint, 70, 0.5),
      1,
    );
  },
  shielded(brush, tint) {
    paintGlass(brush, tint);
    const plate = 'M-21.5 1l5.4-4 5.4 4 5.3-4L0 1l5.4-4 5.3 4 5.4-4 5.4 4v9h-43Z';
    fill(brush, plate, downwards(brush, -3, 10, METAL));
    stroke(brush, plate, INK, 0.8);
  },
  gift(brush, tint) {
    paintGlass(brush, tint);
    stroke(brush, 'M-21 2h42M0-9V9', shade(tint, 25), 3.6);
    stroke(brush, 'M-21 2h42M0-9V9M0 2C-14 0-9-11 0 2C9-11 14 0 0 2', '#fff', 1.8);
  },
  gem(brush, tint) {
    const outline = 'M-14-10h28L21.5 0 14 10h-28L-21.5 0Z';
    withHalo(brush, shade(tint, 60), HALO, () => fill(brush, outline, shade(tint, 52)));
    fill(brush, 'M-14-10h28L9-3.5H-9L-13 0h-8.5Z', shade(tint, 84));
    fill(brush, 'M-14 10h28L21.5 0H13L9 3.5H-9Z', shade('orange', 45));
    fill(brush, 'M-9-3.5H9L13 0 9 3.5H-9L-13 0Z', shade(tint, 66));
    fill(brush, 'M-8-9l1.2 4.3 4.3 1.2-4.3 1.2L-8 2l-1.2-4.3-4.3-1.2 4.3-1.2Z', '#fff');
  },
  key(brush, tint) {
    paintDark(brush, tint);
    stroke(brush, 'M-4 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0H13v4M8 0v3', shade('yellow', 75), 2.2);
  },
  gate(brush, tint) {
    fill(brush, FACE, shade(tint, 9, 0.85));
    stroke(brush, `${FACE}M-15-9.5V9.5M-9-9.5V9.5M9-9.5V9.5M15-9.5V9.5`, shade(tint, 52), 1.5);
    disc(brush, 0, -2, 2.8, shade('yellow', 75));
    fill(brush, 'M0-3l2.5 8h-5Z', shade('yellow', 75));
  },
  // Three courses of masonry: a faint trace until the first hit, and then one for each hit left.
  fortified(brush, tint, damage) {
    if (damage > 0) paintGlass(brush, tint);
    for (const y of [3.3, -3.3, -10].slice(Math.max(0, damage - 1))) {
      const joints = y === -3.3 ? [-14, 0, 14] : [-7, 7];
      const course = `M-21 ${y}h42v6.7h-42Z`;
      const mortar = course + joints.map((x) => `M${x} ${y}v6.7`).join('');
      if (damage > 0) fill(brush, course, downwards(brush, y, y + 6.7, ['#6879a8', '#323d63']));
      stroke(brush, mortar, shade(tint, 70, damage > 0 ? 1 : 0.3), 0.8);
    }
  },
  healing(brush, tint, damage) {
    paintDark(brush, tint);
    // A heart for each hit that it can still take.
    [-12.5, 0, 12.5].forEach((x, place) => {
      const heart = `M${x} 5.5c-8-5.5-5.5-12.5 0-8.3c5.5-4.2 8 2.8 0 8.3Z`;
      if (place < 3 - damage) fill(brush, heart, shade(tint, 78));
      else stroke(brush, heart, shade(tint, 42), 0.9);
    });
  },
  growing(brush, tint) {
    paintGlass(brush, tint);
    fill(brush, 'M0 2C-2-6-9-7-14-5C-12 1-6 4 0 2C1-7 9-9 15-7C13 0 6 4 0 2Z', shade('green', 74));
    stroke(brush, 'M0 8V2M0 2L-9-3M0 2L10-4', shade('green', 16), 1.3);
  },
  ice(brush, tint) {
    paintIce(brush, tint);
    stroke(brush, 'M0-6.5v13M-5.6-3.2L5.6 3.2M-5.6 3.2L5.6-3.2', '#fff', 1.4);
  },
  chaotic(brush, tint) {
    paintIce(brush, tint);
    stroke(brush, 'M-14 3l5-7 5 8 5-8 5 8 6-8M7.5-4.5H12.5V0.5', '#fff', 1.5);
  },
};

/** All that decides how a brick looks. */
type BrickLook = Pick<Brick, 'kind' | 'tint' | 'damage' | 'width' | 'height'>;

// A wall's bricks are all of one size, and a gallery of levels has many sizes.
const spritesOfSize = cached((_size: string) => new Map<string, Sprite>());

/** The picture of a brick. */
export function brickSprite({ kind, tint, damage, width, height }: BrickLook): Sprite {
  const sprites = spritesOfSize(`${width} ${height}`);
  const key = `${kind} ${tint} ${damage}`;
  const [across, down] = [width / CELL.width, height / CELL.height];
  const size = { width: width + 2 * HALO, height: height + 2 * HALO };
  const sprite =
    sprites.get(key) ??
    new Sprite(size, (brush) => {
      brush.scale(across, down);
      PAINTERS[kind](brush, tint, damage);
    });
  sprites.set(key, sprite);
  return sprite;
}

function paintGlass(brush: Brush, tint: Tint): void {
  const body = downwards(
    brush,
    -8.5,
    8.5,
    [68, 52, 42, 56].map((light) => shade(tint, light)),
  );
  withHalo(brush, shade(tint, 55, 0.8), HALO, () => fill(brush, FACE, body));
  const gloss = downwards(brush, -9, 0, ['#ffffff80', '#ffffff10']);
  fill(brush, 'M-18-8.8h36q2.3 0 2.3 2.3v3Q0 1.5-20.3 0v-6.5q0-2.3 2.3-2.3Z', gloss);
  fill(brush, 'M8-10h5L5 10H0ZM15-10h1.5l-8 20H7Z', '#ffffff1f');
  stroke(brush, FACE, shade(tint, 82, 0.9), 0.8);
}

function paintDark(brush: Brush, tint: Tint): void {
  const body = downwards(brush, -10, 10, [shade(tint, 26), shade(tint, 12)]);
  withHalo(brush, shade(tint, 55), HALO, () => fill(brush, FACE, body));
  stroke(brush, FACE, shade(tint, 62), 1.4);
}

// Square-cornered and dim, like a wall: it is not there to be broken.
function paintIce(brush: Brush, tint: Tint): void {
  const block = 'M-22-10.5h44v21h-44Z';
  fill(brush, block, downwards(brush, -10, 10, [shade(tint, 72, 0.5), shade(tint, 38, 0.42)]));
  fill(brush, 'M-22-10.5H22L18.5-7h-37V7L-22 10.5Z', '#ffffff59');
  fill(brush, 'M22 10.5H-22L-18.5 7h37V-7L22-10.5Z', shade(tint, 18, 0.55));
}

function paintCracks(brush: Brush): void {
  stroke(brush, CRACKS, '#080a1cb0', 1.8);
  stroke(brush, CRACKS, '#ffffffc0', 0.6);
}
