import type { Brick, BrickKind, Tint } from '../../../shared/games/breakout/brick';
import { CELL } from '../../../shared/games/breakout/court';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { downward, fillDisc, fillPath, strokePath, withHalo } from './paint';
import { INK, shade } from './palette';

const HALO = 6;
const SPRITE_SIZE = { width: CELL.width + 2 * HALO, height: CELL.height + 2 * HALO };

// The paths below are drawn for a face of 43 by 17 units around the origin.
const FACE = 'M-18.5-8.5h37q3 0 3 3v11q0 3-3 3h-37q-3 0-3-3v-11q0-3 3-3Z';
const CRACKS = ['M-5-8l3 5-4 4 5 3-1 4M-2-3l7 1 4-4M-6 1l-7 2', 'M13-8l-3 6 5 4-3 6M-16-8l3 5-6 5'];
const METAL = ['#c9d2e3', '#7f8aa3', '#566078', '#7a859e'];

/** Each kind has a mark or an outline of its own, so that none is told by colour alone. */
const PAINTERS: Readonly<Record<BrickKind, (brush: Brush, tint: Tint, damage: number) => void>> = {
  glass: paintGlass,
  tough(brush, tint, damage) {
    paintGlass(brush, tint);
    if (damage > 0) return paintCracks(brush, damage);
    fillPath(brush, 'M-17-4.5h34v9h-34Z', shade(tint, 24, 0.8));
    strokePath(
      brush,
      'M-17-4.5h34v9h-34ZM-21-8l4 3.5M21-8l-4 3.5M-21 8l4-3.5M21 8l-4-3.5',
      shade(tint, 86),
      1.2,
    );
  },
  armoured(brush, tint, damage) {
    paintGlass(brush, tint);
    for (const x of [-14, 14, 0].slice(damage)) {
      fillPath(brush, `M${x - 5.5}-8.5h11v17h-11Z`, downward(brush, -8, 8, ['#4a4668', '#211f38']));
      strokePath(brush, `M${x - 5.5}-8h11v16h-11Z`, shade(tint, 82), 0.8);
      fillDisc(brush, x, 0, 1.8, shade(tint, 88));
    }
  },
  steel(brush) {
    fillPath(brush, FACE, downward(brush, -8.5, 8.5, METAL));
    strokePath(brush, 'M-9 5l6-10M-3 5l6-10M3 5l6-10', '#39415699', 1.4);
    strokePath(brush, FACE, '#e4eaf699', 0.8);
    for (const x of [-17, 17]) for (const y of [-4.3, 4.3]) fillDisc(brush, x, y, 1.4, '#2a3044');
  },
  explosive(brush, tint) {
    paintDark(brush, tint);
    fillPath(
      brush,
      'M0-8l2.2 4.5 6-2.5-2.7 4.5 7.5 1.5-7.5 1.5 2.7 4.5-6-2.5L0 8l-2.2-4.5-6 2.5 2.7-4.5L-13 0l7.5-1.5-2.7-4.5 6 2.5Z',
      shade('yellow', 62),
    );
    fillDisc(brush, 0, 0, 2.4, '#fff');
  },
  moving(brush, tint) {
    paintGlass(brush, tint);
    strokePath(brush, 'M-9-4l-5 4 5 4M9-4l5 4-5 4M-13 0h26', INK, 2);
  },
  hidden(brush, tint, damage) {
    if (damage > 0) paintGlass(brush, tint);
    brush.setLineDash([2, 4]);
    strokePath(
      brush,
      damage > 0 ? 'M-16-4h32v8h-32Z' : FACE,
      damage > 0 ? INK : shade(tint, 70, 0.4),
      1,
    );
  },
  shielded(brush, tint) {
    paintGlass(brush, tint);
    const plate = 'M-21.5 1l5.4-4 5.4 4 5.3-4L0 1l5.4-4 5.3 4 5.4-4 5.4 4v7.5h-43Z';
    fillPath(brush, plate, downward(brush, -3, 8.5, METAL));
    strokePath(brush, plate, INK, 0.8);
  },
  gift(brush, tint) {
    paintGlass(brush, tint);
    strokePath(brush, 'M-21 2h42M0-8V8', shade(tint, 25), 3.6);
    strokePath(brush, 'M-21 2h42M0-8V8M0 2C-14 0-9-11 0 2C9-11 14 0 0 2', '#fff', 1.8);
  },
  gem(brush, tint) {
    const outline = 'M-14-8.5h28L21.5 0 14 8.5h-28L-21.5 0Z';
    withHalo(brush, shade(tint, 60), HALO, () => fillPath(brush, outline, shade(tint, 52)));
    fillPath(brush, 'M-14-8.5h28L9-3.5H-9L-13 0h-8.5Z', shade(tint, 84));
    fillPath(brush, 'M-14 8.5h28L21.5 0H13L9 3.5H-9Z', shade('orange', 45));
    fillPath(brush, 'M-9-3.5H9L13 0 9 3.5H-9L-13 0Z', shade(tint, 66));
    fillPath(brush, 'M-8-9l1.2 4.3 4.3 1.2-4.3 1.2L-8 2l-1.2-4.3-4.3-1.2 4.3-1.2Z', '#fff');
  },
  key(brush, tint) {
    paintDark(brush, tint);
    strokePath(brush, 'M-4 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0H13v4M8 0v3', shade('yellow', 75), 2.2);
  },
  gate(brush, tint) {
    fillPath(brush, FACE, shade(tint, 9, 0.85));
    strokePath(brush, `${FACE}M-15-8V8M-9-8V8M9-8V8M15-8V8`, shade(tint, 52), 1.5);
    fillDisc(brush, 0, -2, 2.8, shade('yellow', 75));
    fillPath(brush, 'M0-3l2.5 8h-5Z', shade('yellow', 75));
  },
};

const sprites = new Map<string, Sprite>();

/** Draws a brick with its centre on a point. */
export function drawBrick(
  brush: Brush,
  { kind, tint, damage }: Pick<Brick, 'kind' | 'tint' | 'damage'>,
  x: number,
  y: number,
): void {
  const key = `${kind} ${tint} ${damage}`;
  const sprite =
    sprites.get(key) ?? new Sprite(SPRITE_SIZE, (own) => PAINTERS[kind](own, tint, damage));
  sprites.set(key, sprite);
  sprite.draw(brush, x, y);
}

function paintGlass(brush: Brush, tint: Tint): void {
  const body = downward(
    brush,
    -8.5,
    8.5,
    [68, 52, 42, 56].map((light) => shade(tint, light)),
  );
  withHalo(brush, shade(tint, 55, 0.8), HALO, () => fillPath(brush, FACE, body));
  const gloss = downward(brush, -7.5, 0, ['#ffffff80', '#ffffff10']);
  fillPath(brush, 'M-18-7.3h36q2.3 0 2.3 2.3v2Q0 1.5-20.3 0v-5q0-2.3 2.3-2.3Z', gloss);
  fillPath(brush, 'M8-8h5L6 8H1ZM15-8h1.5l-7 16H8Z', '#ffffff1f');
  strokePath(brush, FACE, shade(tint, 82, 0.9), 0.8);
}

function paintDark(brush: Brush, tint: Tint): void {
  const body = downward(brush, -8.5, 8.5, [shade(tint, 26), shade(tint, 12)]);
  withHalo(brush, shade(tint, 55), HALO, () => fillPath(brush, FACE, body));
  strokePath(brush, FACE, shade(tint, 62), 1.4);
}

function paintCracks(brush: Brush, damage: number): void {
  const cracks = CRACKS.slice(0, damage + 1).join('');
  strokePath(brush, cracks, '#080a1cb0', 1.8);
  strokePath(brush, cracks, '#ffffffc0', 0.6);
}
