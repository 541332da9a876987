import { Dice } from '../../../../shared/engine/dice';
import { FIELD, POND } from '../../../../shared/games/fishing/pond';
import { at, downwards, fade, fill, glow, oval, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { INK } from './shore';
import { SUN } from './sky';
import { bladeOutline } from './weed';

const FLOOR = POND.y + POND.height;
const DEPTHS = ['#2f9ba3', '#1b7590', '#14557c', '#103c68', '#0e2a54'];

/** Paints the pond from its surface to its sand: layers, far hills, light shafts. */
export function paintWater(brush: Brush): void {
  const dice = new Dice(23);
  within(brush, `M0 ${POND.y}H${FIELD.width}V${FIELD.height}H0Z`, () => {
    brush.fillStyle = downwards(brush, POND.y, FLOOR, DEPTHS);
    brush.fillRect(0, POND.y, FIELD.width, FIELD.height);
    for (const depth of [26, 66, 116, 172]) {
      const layer = swell(POND.y + depth, 5 + depth / 18, 190 + depth, dice);
      fill(
        brush,
        layer,
        downwards(brush, POND.y + depth, POND.y + depth + 80, ['#08255524', '#08255500']),
      );
      stroke(brush, layer, '#a5f3e812', 1.5);
    }
    at(brush, SUN.x, POND.y, () => glow(brush, 0, 0, 190, '#ffd9a0', 0.5), 2.2, 0.85);
    paintDistance(brush, dice, 492, '#11406b');
    paintShafts(brush, dice);
    paintDistance(brush, dice, 534, '#0d305a');
    paintSand(brush, dice);
  });
}

/** Paints the earth that holds the pond. It lies wholly outside the water. */
export function paintBanks(brush: Brush): void {
  const dice = new Dice(3);
  const [left, right] = [POND.x, POND.x + POND.width];
  const edge = `M${left} ${POND.y - 2}V${FLOOR - 8}q0 8 8 8H${right - 8}q8 0 8 -8V${POND.y - 2}`;
  const earth = `${edge}H${FIELD.width}V${FIELD.height}H0V${POND.y - 2}Z`;
  stroke(brush, edge, '#06122e44', 12);
  fill(brush, earth, downwards(brush, POND.y, FIELD.height, [INK, '#120e28']));
  const pebble = (x: number, y: number): void =>
    oval(
      brush,
      x,
      y,
      dice.between(2, 5),
      dice.between(1.5, 3.5),
      dice.pick(['#2a2148', '#221a3d', '#332852']),
    );
  for (let y = POND.y + 10; y < FLOOR; y += dice.between(8, 18)) {
    pebble(dice.between(2, 7), y);
    pebble(FIELD.width - dice.between(2, 7), y);
  }
  for (let x = 0; x < FIELD.width; x += dice.between(8, 22)) pebble(x, FLOOR + dice.between(4, 10));
}

// A rolling line of Bézier curves across the field, closed below the bottom.
function swell(y: number, height: number, stride: number, dice: Dice): string {
  let [path, x, level] = [`M-10 ${y}`, -10, y];
  for (let side = 1; x < FIELD.width; side = -side) {
    const [step, next] = [stride * dice.between(0.5, 1), y + side * height * dice.between(0.3, 1)];
    path += `C${x + step / 2} ${level} ${x + step / 2} ${next} ${x + step} ${next}`;
    [x, level] = [x + step, next];
  }
  return `${path}V${FIELD.height + 10}H-10Z`;
}

function paintDistance(brush: Brush, dice: Dice, y: number, colour: string): void {
  for (let clump = 0; clump < 9; clump++) {
    const middle = (clump + dice.next()) * (FIELD.width / 9);
    for (let count = dice.whole(2, 4); count > 0; count--) {
      const blade = {
        x: middle + dice.between(-16, 16),
        y: y + 26,
        height: dice.between(60, 150),
        width: 4,
        lean: dice.between(-18, 18),
        phase: dice.between(0, 6),
      };
      fill(
        brush,
        bladeOutline(blade, 0),
        downwards(brush, y - 130, y, [fade(colour, 0.25), colour]),
      );
    }
  }
  fill(brush, swell(y, 24, 170, dice), colour);
}

function paintShafts(brush: Brush, dice: Dice): void {
  for (let x = 130; x < FIELD.width; x += dice.between(50, 105)) {
    const [width, reach] = [dice.between(10, 34), dice.between(220, 330)];
    const foot = x + (x - SUN.x) * 0.42 - 30;
    const strength = 0.075 * (1 - Math.abs(x - SUN.x) / 800);
    const light = downwards(brush, POND.y, POND.y + reach, [
      fade('#ffeec2', strength),
      fade('#bff5ea', strength * 0.55),
      '#bff5ea00',
    ]);
    // Three beams, one inside the other, give a soft edge.
    for (const half of [width * 0.25, width * 0.5, width * 0.75]) {
      fill(
        brush,
        `M${x - half} ${POND.y}h${2 * half}L${foot + half * 2.2} ${FLOOR}h${-half * 4.4}Z`,
        light,
      );
    }
  }
}

function paintSand(brush: Brush, dice: Dice): void {
  const sand = swell(564, 8, 200, dice);
  fill(brush, sand, downwards(brush, 554, FLOOR, ['#4b6f86', '#2a4266']));
  stroke(brush, sand, '#9fd0c655', 1.4);
  for (let count = 0; count < 110; count++) {
    const [x, y] = [dice.between(0, FIELD.width), dice.between(572, FLOOR)];
    if (count % 3 === 0) stroke(brush, `M${x} ${y}q9 -3 20 0`, '#8fb5b833', 1);
    else
      oval(
        brush,
        x,
        y,
        dice.between(1, 3.6),
        dice.between(0.8, 2),
        dice.pick(['#1d3157', '#6b8c9e', '#54708e']),
      );
  }
}
