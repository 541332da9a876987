import type { BrickKind, BrickSpec, Drop, Tint } from '../../../../shared/games/breakout/brick';
import { msg, t } from '../../../../shared/text/translate';
import { POWER_LOOKS } from '../power-looks';

/** The kinds of brick that come in one colour. */
type SpecialKind = Exclude<BrickKind, 'glass' | 'tough' | 'healing'>;

const HEALING_HITS = 3;

const GLASS: Readonly<Record<Tint, string>> = {
  red: msg('Red glass'),
  orange: msg('Orange glass'),
  yellow: msg('Yellow glass'),
  green: msg('Green glass'),
  cyan: msg('Cyan glass'),
  blue: msg('Blue glass'),
  violet: msg('Violet glass'),
  pink: msg('Pink glass'),
  white: msg('White glass'),
};

const TOUGH_GLASS: Readonly<Record<Tint, string>> = {
  red: msg('Red tough glass'),
  orange: msg('Orange tough glass'),
  yellow: msg('Yellow tough glass'),
  green: msg('Green tough glass'),
  cyan: msg('Cyan tough glass'),
  blue: msg('Blue tough glass'),
  violet: msg('Violet tough glass'),
  pink: msg('Pink tough glass'),
  white: msg('White tough glass'),
};

const SPECIAL: Readonly<Record<SpecialKind, string>> = {
  armoured: msg('Armoured'),
  steel: msg('Steel'),
  explosive: msg('Explosive'),
  moving: msg('Moving'),
  hidden: msg('Hidden'),
  shielded: msg('Shielded'),
  gift: msg('Gift'),
  gem: msg('Gem'),
  key: msg('Key'),
  gate: msg('Gate'),
  fortified: msg('Fortified'),
  growing: msg('Growing'),
  ice: msg('Ice'),
  chaotic: msg('Chaotic'),
};

/** What a brick is called: "Red glass", "Steel", "Healing, 2 of 3". */
export function brickName({ kind, tint, damage = 0 }: BrickSpec): string {
  if (kind === 'glass') return t(GLASS[tint]);
  if (kind === 'tough') return t(TOUGH_GLASS[tint]);
  if (kind !== 'healing') return t(SPECIAL[kind]);
  // Translators: A brick that mends itself, and how many of its hits are left.
  return t('Healing, {left, number} of {most, number}', {
    left: HEALING_HITS - damage,
    most: HEALING_HITS,
  });
}

/** What a drop is called. */
export function dropName(drop: Drop | null): string {
  if (drop === null) return t('No drop');
  return drop === 'any' ? t('Any power-up') : t(POWER_LOOKS[drop].name);
}
