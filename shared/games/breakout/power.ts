import type { Dice } from '../../engine/dice';

/** Every power-up. Events name one by its place here. */
export const POWERS = [
  'wide',
  'multiball',
  'laser',
  'sticky',
  'slow',
  'fireball',
  'bomb',
  'net',
  'lightning',
  'primer',
  'quake',
  'seeker',
  'sight',
  'magnet',
  'double',
  'streak',
  'jackpot',
  'life',
  'narrow',
  'fast',
  'frost',
  'wobble',
  'gust',
  'phantom',
  'harden',
] as const;

export type Power = (typeof POWERS)[number];

/** What sets one power-up apart, besides its effect. */
interface PowerSpec {
  readonly good: boolean;
  /** How long it lasts; 0 for one that acts at once. */
  readonly seconds: number;
  /** How often it drops, against the others. */
  readonly weight: number;
  /** The power that it puts an end to. */
  readonly cancels?: Power;
}

export const POWER_SPECS: Readonly<Record<Power, PowerSpec>> = {
  wide: { good: true, seconds: 20, weight: 5, cancels: 'narrow' },
  multiball: { good: true, seconds: 0, weight: 9 },
  laser: { good: true, seconds: 7, weight: 4 },
  sticky: { good: true, seconds: 15, weight: 3 },
  slow: { good: true, seconds: 10, weight: 3, cancels: 'fast' },
  fireball: { good: true, seconds: 7, weight: 3 },
  bomb: { good: true, seconds: 7, weight: 3 },
  net: { good: true, seconds: 40, weight: 3 },
  lightning: { good: true, seconds: 0, weight: 3 },
  primer: { good: true, seconds: 0, weight: 2 },
  quake: { good: true, seconds: 0, weight: 2 },
  seeker: { good: true, seconds: 12, weight: 2 },
  sight: { good: true, seconds: 20, weight: 2, cancels: 'wobble' },
  magnet: { good: true, seconds: 25, weight: 2 },
  double: { good: true, seconds: 15, weight: 3 },
  streak: { good: true, seconds: 12, weight: 2 },
  jackpot: { good: true, seconds: 0, weight: 2 },
  life: { good: true, seconds: 0, weight: 2 },
  narrow: { good: false, seconds: 12, weight: 3, cancels: 'wide' },
  fast: { good: false, seconds: 8, weight: 3, cancels: 'slow' },
  frost: { good: false, seconds: 6, weight: 2 },
  wobble: { good: false, seconds: 8, weight: 2, cancels: 'sight' },
  gust: { good: false, seconds: 8, weight: 2 },
  phantom: { good: false, seconds: 7, weight: 2 },
  harden: { good: false, seconds: 0, weight: 2 },
};

/** A power-up in force. */
export interface ActivePower {
  readonly power: Power;
  /** The level's clock when it runs out. */
  readonly until: number;
}

const ANY_LOTS = POWERS.flatMap((power) => Array<Power>(POWER_SPECS[power].weight).fill(power));
const GOOD_LOTS = ANY_LOTS.filter((power) => POWER_SPECS[power].good);

/** A random power-up, each by its weight. */
export function drawPower(dice: Dice, among: 'any' | 'good'): Power {
  return dice.pick(among === 'good' ? GOOD_LOTS : ANY_LOTS);
}
