import type { BrickKind, Tint } from '../../../shared/games/breakout/brick';
import { CELL } from '../../../shared/games/breakout/court';
import { POWER_SPECS, POWERS, type Power } from '../../../shared/games/breakout/power';
import { msg, t } from '../../../shared/text/translate';
import type { LegendEntry } from '../game-view';
import { brickSprite } from './brick-art';
import { POWER_LOOKS } from './power-looks';
import { capsuleSprite } from './power-ups';

interface BrickEntry extends LegendEntry {
  readonly kind: BrickKind;
}

const ARCADE_BRICKS = [
  // Translators: A kind of brick: the material.
  brick('glass', 'green', msg('Glass'), msg('One hit breaks it.')),
  // Translators: A kind of brick.
  brick('tough', 'green', msg('Tough'), msg('Two hits break it.')),
  // Translators: A kind of brick.
  brick('armoured', 'violet', msg('Armoured'), msg('Three hits break it.')),
  brick('steel', 'white', msg('Steel'), msg('It never breaks. You do not need to break it.')),
  // Translators: A kind of brick.
  brick('explosive', 'red', msg('Explosive'), msg('It breaks the bricks around it.')),
  // Translators: A kind of brick.
  brick('moving', 'cyan', msg('Moving'), msg('It swings from side to side.')),
  // Translators: A kind of brick.
  brick('hidden', 'white', msg('Hidden'), msg('One hit shows it, and a second hit breaks it.')),
  // Translators: A kind of brick.
  brick('shielded', 'blue', msg('Shielded'), msg('Hit it from above or from the side.')),
  // Translators: A kind of brick.
  brick('gift', 'pink', msg('Gift'), msg('It always drops a good power-up.')),
  brick('gem', 'yellow', msg('Gem'), msg('It is worth ten glass bricks.')),
  // Translators: A kind of brick: the key to a gate.
  brick('key', 'orange', msg('Key'), msg('Break every key to open the gates.')),
  brick('gate', 'orange', msg('Gate'), msg('It opens when you break the last key.')),
];

/** Explains the bricks of the built-in levels, and every power-up. */
export const LEGEND: readonly LegendEntry[] = [...ARCADE_BRICKS, ...POWERS.map(powerUp)];

/** Explains every kind of brick. */
export const BRICK_LEGEND: readonly BrickEntry[] = [
  ...ARCADE_BRICKS,
  brick(
    'fortified',
    'white',
    // Translators: A kind of brick.
    msg('Fortified'),
    msg('The first hit shows it, and the fourth hit breaks it.'),
  ),
  brick(
    'healing',
    'green',
    // Translators: A kind of brick.
    msg('Healing'),
    msg('Each hit takes one heart. A heart grows back every 4 seconds.'),
  ),
  // Translators: A kind of brick.
  brick('growing', 'blue', msg('Growing'), msg('It fills the empty squares around it with glass.')),
  brick('ice', 'cyan', msg('Ice'), msg('Only a fireball breaks it. You do not need to break it.')),
  brick(
    'chaotic',
    'orange',
    // Translators: A kind of brick.
    msg('Chaotic'),
    msg('It is like ice, but the ball bounces off at any angle.'),
  ),
];

/** Explains every kind of brick and every power-up. */
export const CUSTOM_LEGEND: readonly LegendEntry[] = [...BRICK_LEGEND, ...POWERS.map(powerUp)];

function brick(kind: BrickKind, tint: Tint, name: string, meaning: string): BrickEntry {
  return {
    kind,
    section: msg('Bricks'),
    name,
    meaning,
    draw: (brush) => brickSprite({ kind, tint, damage: 0, ...CELL }).draw(brush, 0, 0),
  };
}

function lasts(seconds: number): string {
  return t('This lasts {seconds, plural, one {# second} other {# seconds}}.', { seconds });
}

function powerUp(power: Power): LegendEntry {
  const { name, meaning } = POWER_LOOKS[power];
  const { good, seconds } = POWER_SPECS[power];
  return {
    section: good ? msg('Catch these') : msg('Dodge these'),
    name,
    meaning: seconds > 0 ? () => `${t(meaning)} ${lasts(seconds)}` : meaning,
    draw: (brush) => capsuleSprite(power).draw(brush, 0, 0),
  };
}
