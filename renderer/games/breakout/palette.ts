import { TINTS, type Tint } from '../../../shared/games/breakout/brick';

const HUES: Readonly<Record<Tint, number>> = {
  red: 352,
  orange: 24,
  yellow: 47,
  green: 142,
  cyan: 186,
  blue: 218,
  violet: 266,
  pink: 320,
  white: 222,
};

/** The darkest colour of the picture, for outlines and signs. */
export const INK = '#080a1c';

/** A shade of a brick's colour. `lightness` is a percentage. */
export function shade(tint: Tint, lightness: number, alpha = 1): string {
  const [saturation, lit] = tint === 'white' ? [60, 58 + lightness * 0.48] : [92, lightness];
  return `hsl(${HUES[tint]} ${saturation}% ${lit}% / ${alpha})`;
}

/** The tint that an event's value names. */
export function tintOf(value = 0): Tint {
  return TINTS[value] ?? 'white';
}
