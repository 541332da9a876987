import { Dice } from '../../../shared/engine/dice';
import type { Rect } from '../../../shared/engine/geometry';
import { DEGREE } from '../../../shared/engine/maths';
import { FIELD } from '../../../shared/games/shapes/grid';
import { KINDS } from '../../../shared/games/shapes/record';
import { NEW_SHAPE } from '../../../shared/games/shapes/studio';
import { dimRoom } from '../../drawing/dim-room';
import { fade, fill, stroke, turnedAt, withHalo } from '../../drawing/paint';
import type { Brush } from '../game-view';
import { fillShape } from './figure';
import { CHALK, INK_OF_KIND, INKS, NAVY } from './palette';

const WOOD = '#5a3d2b';
const GRAIN = ['#3d281c', '#7a563a'];
const BARE_PENCIL = '#e8c496';
const SHADOW = '#00000099';
const SIDE = FIELD.width;

/** The drawing table that a sheet lies on, with instruments, pencils and offcuts. */
export function paintSurround(brush: Brush, room: Rect): void {
  paintWood(brush, room);
  withHalo(brush, SHADOW, 24, () => fill(brush, `M0 0h${SIDE}v${SIDE}H0z`, NAVY));
  turnedAt(brush, -250, 300, -12 * DEGREE, () => paintSetSquare(brush));
  turnedAt(brush, -62, 20, 86 * DEGREE, () => paintRuler(brush));
  turnedAt(brush, SIDE + 200, 150, 14 * DEGREE, () => paintProtractor(brush));
  [INKS.red, INKS.yellow, INKS.blue, INKS.green].forEach((colour, index) => {
    const radians = (-24 + 7 * index) * DEGREE;
    turnedAt(brush, SIDE + 60 + 12 * index, 500 + 22 * index, radians, () =>
      paintPencil(brush, colour),
    );
  });
  const dice = new Dice(3);
  KINDS.forEach((kind, index) => {
    const place = { x: -330 + 52 * index, y: 440 + 85 * (index % 2) + dice.between(-15, 15) };
    const shape = NEW_SHAPE[kind](place);
    const size = { width: shape.width * 0.45, height: shape.height * 0.45 };
    const offcut = shape.with({ ...size, rotation: dice.between(0, 90) });
    withHalo(brush, SHADOW, 6, () => fillShape(brush, offcut, INKS[INK_OF_KIND[kind]]));
  });
  dimRoom(brush, room);
}

function paintWood(brush: Brush, { x, y, width, height }: Rect): void {
  const dice = new Dice(1);
  brush.fillStyle = WOOD;
  brush.fillRect(x, y, width, height);
  for (let top = y; top < y + height; top += dice.between(2, 9)) {
    const sway = dice.between(-9, 9);
    const line = `M${x} ${top}q${width / 4} ${sway} ${width / 2} 0t${width / 2} 0`;
    stroke(brush, line, fade(dice.pick(GRAIN), dice.between(0.1, 0.45)), dice.between(0.6, 2.6));
  }
}

function paintPlastic(brush: Brush, outline: string, colour: string): void {
  withHalo(brush, SHADOW, 8, () => fill(brush, outline, fade(colour, 0.45)));
  stroke(brush, outline, fade(CHALK, 0.6), 1.25);
}

function paintTicks(brush: Brush, length: number, colour: string): void {
  brush.fillStyle = colour;
  for (let x = 10; x < length; x += 5) brush.fillRect(x, 0, 0.9, x % 30 === 10 ? -12 : -6);
}

function paintSetSquare(brush: Brush): void {
  paintPlastic(brush, 'M0 0V-260L150 0zM32 -32H94L32 -140z', INKS.green);
  paintTicks(brush, 140, CHALK);
}

function paintRuler(brush: Brush): void {
  withHalo(brush, SHADOW, 8, () => fill(brush, 'M0 0h330v-30H0z', BARE_PENCIL));
  paintTicks(brush, 325, NAVY);
}

function paintProtractor(brush: Brush): void {
  paintPlastic(
    brush,
    'M-120 0A120 120 0 0 1 120 0v14h-240zM66 -10A67 67 0 0 0 -66 -10z',
    INKS.blue,
  );
  brush.fillStyle = CHALK;
  for (let degrees = 0; degrees <= 180; degrees += 5) {
    brush.fillRect(-120, -0.5, degrees % 15 === 0 ? 18 : 9, 1);
    brush.rotate(5 * DEGREE);
  }
}

function paintPencil(brush: Brush, colour: string): void {
  withHalo(brush, SHADOW, 6, () => fill(brush, 'M0 0L30 -7H240V7H30z', BARE_PENCIL));
  fill(brush, 'M0 0L11 -2.6V2.6zM30 -7H240V7H30z', colour);
  fill(brush, 'M30 2.5H240V7H30z', fade(NAVY, 0.25));
}
