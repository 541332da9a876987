import { itemAt } from '../../../shared/engine/item-at';
import type { Tint } from '../../../shared/games/breakout/brick';
import { POWERS, type Power } from '../../../shared/games/breakout/power';
import { msg } from '../../../shared/text/translate';

/** How one power-up is shown and explained. */
interface PowerLook {
  readonly name: string;
  readonly meaning: string;
  readonly tint: Tint;
  /** Its sign, as SVG paths within 22 by 16 units around the origin: stroked, and filled. */
  readonly lines?: string;
  readonly solid?: string;
}

function dot(x: number, y: number, radius: number): string {
  const half = (span: number): string => `a${radius} ${radius} 0 1 0 ${span} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`;
}

export const POWER_LOOKS: Readonly<Record<Power, PowerLook>> = {
  wide: {
    // Translators: A power-up’s name.
    name: msg('Wide'),
    meaning: msg('The paddle gets longer.'),
    tint: 'green',
    lines: 'M-10 0h20M-6-4.5l-4.5 4.5 4.5 4.5M6-4.5l4.5 4.5L6 4.5',
  },
  multiball: {
    name: msg('Multiball'),
    meaning: msg('Every ball splits in three.'),
    tint: 'cyan',
    solid: dot(0, -4, 3.4) + dot(-5.5, 3.6, 3.4) + dot(5.5, 3.6, 3.4),
  },
  laser: {
    name: msg('Laser'),
    meaning: msg('The paddle fires by itself.'),
    tint: 'pink',
    lines: 'M-6-7v5M6-7v5',
    solid: 'M-9 7V1h5.5v2.5h7V1H9v6Z',
  },
  sticky: {
    // Translators: A power-up’s name.
    name: msg('Sticky'),
    meaning: msg('The paddle holds the ball until you serve.'),
    tint: 'green',
    solid: `${dot(0, -3.8, 3.8)}M-10 1h20v3H7v3H4V4H-3v4h-3V4h-4Z`,
  },
  slow: {
    // Translators: A power-up’s name.
    name: msg('Slow'),
    meaning: msg('The ball slows down.'),
    tint: 'blue',
    lines: 'M-6-7H6M-6 7H6M-4.5-7Q-4.5-2 0 0Q4.5 2 4.5 7M4.5-7Q4.5-2 0 0Q-4.5 2-4.5 7',
  },
  fireball: {
    name: msg('Fireball'),
    meaning: msg('The ball burns straight through bricks.'),
    tint: 'orange',
    solid:
      'M0-9C1-4 6.5-3 6.5 2.5Q6 7.5 2 8Q4 4 0 1Q-4 4-2 8Q-6.5 7-6.5 2Q-6.5-1-4-4L-2.5-1Q-2.5-6 0-9Z',
  },
  bomb: {
    name: msg('Bomb'),
    meaning: msg('Each brick that the ball hits explodes.'),
    tint: 'orange',
    lines: 'M1-1l3.5-4.5h3',
    solid: dot(-2, 2, 5.8) + dot(9, -4.5, 1.6),
  },
  net: {
    // Translators: A net that catches things.
    name: msg('Net'),
    meaning: msg('A net saves one ball.'),
    tint: 'green',
    lines: 'M-10-4h20M-10-4l5 9 5-9 5 9 5-9M-5 5H5',
  },
  lightning: {
    name: msg('Lightning'),
    meaning: msg('It breaks five bricks. It also falls when you have hit nothing for a while.'),
    tint: 'yellow',
    solid: 'M3.5-9L-6.5 1.5h5.5L-3.5 9l10-10.5H1Z',
  },
  primer: {
    // Translators: A power-up that makes bricks explosive.
    name: msg('Primer'),
    meaning: msg('Four glass bricks turn explosive.'),
    tint: 'orange',
    solid:
      'M0-8l2 4.5L7.5-6 5.5-1.5 11 0 5.5 1.5l2 4.5L2 3.5 0 8l-2-4.5L-7.5 6l2-4.5L-11 0l5.5-1.5-2-4.5L-2-3.5Z',
  },
  quake: {
    // Translators: A power-up’s name.
    name: msg('Quake'),
    meaning: msg('Every brick that takes more than one hit cracks.'),
    tint: 'blue',
    solid: 'M-10-6h9l-3 4 4 3-3 5h-7ZM2-6h8V6H0l3-5.5-4-3Z',
  },
  seeker: {
    // Translators: A power-up: a homing ball.
    name: msg('Seeker'),
    meaning: msg('A rising ball curves towards the nearest brick.'),
    tint: 'cyan',
    lines: `${dot(0, 0, 5.5)}M-9 0h5M9 0H4M0-8v4M0 8V4`,
  },
  sight: {
    // Translators: A power-up that shows where the ball will go.
    name: msg('Sight'),
    meaning: msg('A line shows where the ball will go.'),
    tint: 'violet',
    lines: 'M-10 0Q0-12 10 0Q0 12-10 0',
    solid: dot(0, 0, 2.8),
  },
  magnet: {
    name: msg('Magnet'),
    meaning: msg('The paddle pulls good power-ups towards it.'),
    tint: 'violet',
    solid: 'M-7-8h4.5v3H-7ZM2.5-8H7v3H2.5ZM-7-3.5h4.5V1a2.5 2.5 0 0 0 5 0v-4.5H7V1A7 7 0 0 1-7 1Z',
  },
  double: {
    // Translators: A power-up’s name.
    name: msg('Double'),
    meaning: msg('Bricks are worth twice as much.'),
    tint: 'yellow',
    lines: 'M-9-2l6 7M-3-2l-6 7M2-3C2-8 11-7 8-1.5L2 5.5h7.5',
  },
  streak: {
    // Translators: A power-up’s name.
    name: msg('Streak'),
    meaning: msg('The combo cannot run out.'),
    tint: 'yellow',
    lines: 'M0 0C-12-13-12 13 0 0C12-13 12 13 0 0',
  },
  jackpot: {
    name: msg('Jackpot'),
    meaning: msg('You win 500 points.'),
    tint: 'yellow',
    solid: 'M0-8.5l2.5 5.5 6 .6-4.5 4L5.3 7.5 0 4.5l-5.3 3L-4 1.6l-4.5-4 6-.6Z',
  },
  life: {
    name: msg('Extra life'),
    meaning: msg('You get one more life. You can have six at most.'),
    tint: 'pink',
    solid: 'M0 8C-15-2-5-12 0-4C5-12 15-2 0 8Z',
  },
  narrow: {
    // Translators: A power-up’s name.
    name: msg('Narrow'),
    meaning: msg('The paddle gets shorter.'),
    tint: 'red',
    lines: 'M-11 0h8.5M11 0H2.5M-6.5-4l4 4-4 4M6.5-4l-4 4 4 4',
  },
  fast: {
    // Translators: A power-up’s name.
    name: msg('Fast'),
    meaning: msg('The ball speeds up.'),
    tint: 'red',
    solid: 'M-8-6l9 6-9 6ZM1-6l9 6-9 6Z',
  },
  frost: {
    // Translators: A power-up’s name.
    name: msg('Frost'),
    meaning: msg('The paddle moves slowly.'),
    tint: 'red',
    lines: 'M0-7V7M-6-3.5l12 7M-6 3.5l12-7',
  },
  wobble: {
    // Translators: A power-up’s name.
    name: msg('Wobble'),
    meaning: msg('The ball weaves from side to side.'),
    tint: 'red',
    lines: 'M-10 2Q-7-9-3.5 0T3.5 0T10-2',
  },
  gust: {
    // Translators: A power-up’s name.
    name: msg('Gust'),
    meaning: msg('A wind blows the ball to the right.'),
    tint: 'red',
    lines: 'M-9-3H2a2 2 0 1 0-2-2M-9 1H7a2 2 0 1 0-2-2M-6 5H3',
  },
  phantom: {
    // Translators: A power-up’s name.
    name: msg('Phantom'),
    meaning: msg('The ball is hard to see.'),
    tint: 'red',
    lines: 'M-6 7V-1a6 6 0 0 1 12 0V7L3 5 0 7l-3-2ZM-2-1.5v.5M2-1.5v.5',
  },
  harden: {
    // Translators: A power-up’s name.
    name: msg('Harden'),
    meaning: msg('Eight glass bricks turn tough.'),
    tint: 'red',
    solid: 'M-9-6h8.3v5H-9ZM.7-6H9v5H.7ZM-9 .5h3.5v5H-9ZM-4 .5h8v5h-8ZM5.5 .5H9v5H5.5Z',
  },
};

/** The power-up that an event's value names. */
export function powerOf(value = 0): Power {
  return itemAt(POWERS, value);
}
