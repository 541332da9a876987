// Plates, and the gates and shutters that they work. Each is drawn around the origin.
import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { lerp } from '../../../../shared/engine/maths';
import {
  at,
  disc,
  downwards,
  fade,
  faintly,
  fill,
  oval,
  ring,
  stroke,
} from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { lightIn } from './tile-art';
import { writeCentred } from './lettering';

const CIRCUITS = [
  { sign: 'A', colour: '#ff7a66', light: '#ffc4b4', dark: '#8f2f2c' },
  { sign: 'B', colour: '#45e6b8', light: '#c2ffea', dark: '#12705e' },
];

type Circuit = (typeof CIRCUITS)[number];

const IRON = '#161b2c';
const STEEL = '#77819f';
const SIGN_TYPE = 21;
const BUTTON_RISE = 4;
const BARS = [-19.5, -6.5, 6.5, 19.5];

/** A plate, `pressed` from 0 to 1. */
export function drawPlate(brush: Brush, index: number, pressed: number): void {
  const { sign, colour, light, dark } = itemAt(CIRCUITS, index);
  const top = lerp(-BUTTON_RISE / 2, BUTTON_RISE / 2, pressed);
  faintly(brush, pressed, () => lightIn(colour).draw(brush, 0, 0));
  disc(brush, 0, 1, 26, downwards(brush, -25, 27, [STEEL, IRON]));
  disc(brush, 0, 1, 23.5, IRON);
  ring(
    brush,
    0,
    1,
    lerp(21.5, 25.5, pressed),
    fade(colour, lerp(0.6, 1, pressed)),
    lerp(1, 3.5, pressed),
  );
  disc(brush, 0, BUTTON_RISE / 2 + 1, 18, dark);
  disc(brush, 0, top, 18, downwards(brush, top - 18, top + 18, [light, colour, colour]));
  writeCentred(brush, sign, { x: 0, y: top }, SIGN_TYPE, IRON);
}

/** A plate's letter alone, on a disc of its colour. */
export function drawPlateSign(brush: Brush, index: number, place: Point, size: number): void {
  const { sign, colour } = itemAt(CIRCUITS, index);
  disc(brush, place.x, place.y, size * 0.7, IRON);
  disc(brush, place.x, place.y, size * 0.6, colour);
  writeCentred(brush, sign, place, size, IRON);
}

/** A gate, which is barred, or a shutter, which is crossed. `shut` is from 0 to 1. */
export function drawDoor(
  brush: Brush,
  type: 'gate' | 'shutter',
  index: number,
  shut: number,
): void {
  const circuit = itemAt(CIRCUITS, index);
  const sill = new Path2D();
  sill.roundRect(-27, -27, 54, 54, 4);
  fill(brush, sill, fade(IRON, lerp(0.25, 0.85, shut)));
  fill(brush, sill, fade(circuit.colour, 0.12));
  stroke(brush, sill, fade(circuit.colour, 0.55), 1.2);
  if (type === 'gate') drawBars(brush, circuit, shut);
  else drawLeaves(brush, circuit, shut);
  faintly(brush, shut, () => {
    disc(brush, 0, 0, 13, IRON);
    ring(brush, 0, 0, 13, circuit.light, 1.4);
  });
  writeCentred(
    brush,
    circuit.sign,
    { x: 0, y: 0 },
    SIGN_TYPE,
    fade(circuit.light, lerp(0.55, 1, shut)),
  );
}

// They rise out of their sockets.
function drawBars(brush: Brush, { colour, light, dark }: Circuit, shut: number): void {
  const top = lerp(20, -24, shut);
  for (const x of BARS) {
    oval(brush, x, 21, 5, 3.4, IRON);
    stroke(brush, `M${x} 20V${top}`, dark, 6.5);
    stroke(brush, `M${x - 0.6} 19.5V${top - 0.5}`, colour, 4.4);
    stroke(brush, `M${x - 1.4} 19V${top - 1}`, light, 1.2);
  }
  faintly(brush, shut, () => {
    for (const y of [top + 8, lerp(20, 12, shut)]) {
      fill(brush, `M-26 ${y - 2}h52v5h-52z`, dark);
      fill(brush, `M-26 ${y - 2}h52v3.2h-52z`, colour);
    }
  });
}

// They close in from the four corners.
function drawLeaves(brush: Brush, { colour, light, dark }: Circuit, shut: number): void {
  const tip = lerp(16, 0, shut);
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const paint = (): void => {
        const arm = `M22 22L${tip} ${tip}`;
        stroke(brush, arm, dark, 9);
        stroke(brush, arm, colour, 6.5);
        stroke(brush, arm, light, 1.2);
        disc(brush, 22, 22, 2, IRON);
      };
      at(brush, 0, 0, paint, across, down);
    }
  }
}
