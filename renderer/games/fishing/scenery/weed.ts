import { Dice } from '../../../../shared/engine/dice';
import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { POND, WEED } from '../../../../shared/games/fishing/pond';
import { fill } from '../../../drawing/paint';
import type { Brush } from '../../game-view';

/** A ribbon of weed, placed by its root. */
interface Blade extends Point {
  readonly height: number;
  readonly width: number;
  /** How far its tip stands aside from its root. */
  readonly lean: number;
  readonly phase: number;
}

/** Blades that grow together, each with its colour. */
type Clump = readonly (Blade & { readonly colour: string })[];

const GREENS = ['#11545f', '#146a66', '#1a7f69', '#27946c', '#3aa672'];
const REDS = ['#5b3a7c', '#8a4488', '#b9568c'];

/** The thicket that is one of the pond's decorations. */
export const THICKET = clump(WEED.x + WEED.width / 2, WEED.width, WEED.height + 58, 20, 8, GREENS);

/** Smaller plants along the floor, too thin to hide anything. */
export const TUFTS: Clump = [
  ...clump(50, 40, 170, 4, 6, GREENS),
  ...clump(310, 30, 96, 4, 5, GREENS),
  ...clump(392, 22, 52, 3, 4, REDS),
  ...clump(742, 30, 70, 4, 5, REDS),
  ...clump(1000, 18, 84, 3, 5, REDS),
];

/** Draws weed as the current has it at a moment. */
export function drawWeed(brush: Brush, blades: Clump, seconds: number): void {
  for (const blade of blades) fill(brush, bladeOutline(blade, seconds), blade.colour);
}

/** A blade's outline: two Bézier curves up each side, with a wave that travels to the tip. */
export function bladeOutline({ x, y, height, width, lean, phase }: Blade, seconds: number): Path2D {
  const sway = (share: number): number =>
    x + lean * share + Math.sin(seconds * 1.1 + phase - share * 7.5) * height * 0.07 * share ** 0.6;
  const [low, middle, tip] = [sway(0.25), sway(0.5), sway(1)];
  const [under, over] = [sway(0.37), 2 * middle - sway(0.37)];
  const up = (share: number): number => y - height * share;
  const path = new Path2D();
  path.moveTo(x - width * 0.3, y);
  path.bezierCurveTo(low - width * 0.7, up(0.18), under - width, up(0.35), middle - width, up(0.5));
  path.bezierCurveTo(over - width, up(0.65), sway(0.8) - width * 0.8, up(0.84), tip, up(1));
  path.bezierCurveTo(
    sway(0.8) + width * 0.6,
    up(0.84),
    over + width,
    up(0.65),
    middle + width,
    up(0.5),
  );
  path.bezierCurveTo(under + width, up(0.35), low + width * 0.7, up(0.18), x + width * 0.3, y);
  return path;
}

// From the back to the front, the blades get shorter and lighter.
function clump(
  middle: number,
  spread: number,
  tallest: number,
  count: number,
  width: number,
  colours: readonly string[],
): Clump {
  const dice = new Dice(middle);
  return Array.from({ length: count }, (_, index) => {
    const [nearness, aside] = [index / count, ((index * 0.618) % 1) - 0.5];
    return {
      x: middle + aside * spread * 0.9,
      y: POND.y + POND.height,
      height: tallest * (1.05 - nearness * 0.5) * dice.between(0.9, 1),
      width: width * dice.between(0.7, 1),
      lean: aside * spread * 0.5,
      phase: middle + dice.between(0, 3.2),
      colour: itemAt(colours, Math.floor(nearness * colours.length)),
    };
  });
}
