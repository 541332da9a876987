import type { BrickKind, Tint } from '../../../shared/games/breakout/brick';
import { CELL } from '../../../shared/games/breakout/court';
import { POWER_SPECS, POWERS, type Power } from '../../../shared/games/breakout/power';
import type { LegendEntry } from '../game-view';
import { brickSprite } from './brick-art';
import { POWER_LOOKS } from './power-looks';
import { capsuleSprite } from './power-ups';

const ARCADE_BRICKS = [
  brick('glass', 'green', 'Glass', 'One hit breaks it.'),
  brick('tough', 'green', 'Tough', 'Two hits break it.'),
  brick('armoured', 'violet', 'Armoured', 'Three hits break it.'),
  brick('steel', 'white', 'Steel', 'It never breaks. You do not need to break it.'),
  brick('explosive', 'red', 'Explosive', 'It breaks the bricks around it.'),
  brick('moving', 'cyan', 'Moving', 'It swings from side to side.'),
  brick('hidden', 'white', 'Hidden', 'One hit shows it, and a second hit breaks it.'),
  brick('shielded', 'blue', 'Shielded', 'Hit it from above or from the side.'),
  brick('gift', 'pink', 'Gift', 'It always drops a good power-up.'),
  brick('gem', 'yellow', 'Gem', 'It is worth ten glass bricks.'),
  brick('key', 'orange', 'Key', 'Break every key to open the gates.'),
  brick('gate', 'orange', 'Gate', 'It opens when you break the last key.'),
];

/** Explains the bricks of the built-in levels, and every power-up. */
export const LEGEND: readonly LegendEntry[] = [...ARCADE_BRICKS, ...POWERS.map(powerUp)];

/** Explains every kind of brick and every power-up. */
export const CUSTOM_LEGEND: readonly LegendEntry[] = [
  ...ARCADE_BRICKS,
  brick('fortified', 'white', 'Fortified', 'The first hit shows it, and the fourth hit breaks it.'),
  brick(
    'healing',
    'green',
    'Healing',
    'Each hit takes one heart. A heart grows back every 4 seconds.',
  ),
  brick('growing', 'blue', 'Growing', 'It fills the empty squares around it with glass.'),
  brick('ice', 'cyan', 'Ice', 'Only a fireball breaks it. You do not need to break it.'),
  brick('chaotic', 'orange', 'Chaotic', 'It is like ice, but the ball bounces off at any angle.'),
  ...POWERS.map(powerUp),
];

function brick(kind: BrickKind, tint: Tint, name: string, meaning: string): LegendEntry {
  return {
    section: 'Bricks',
    name,
    meaning,
    draw: (brush) => brickSprite({ kind, tint, damage: 0, ...CELL }).draw(brush, 0, 0),
  };
}

function powerUp(power: Power): LegendEntry {
  const { name, meaning } = POWER_LOOKS[power];
  const { good, seconds } = POWER_SPECS[power];
  return {
    section: good ? 'Catch these' : 'Dodge these',
    name,
    meaning: seconds > 0 ? `${meaning} This lasts ${seconds} seconds.` : meaning,
    draw: (brush) => capsuleSprite(power).draw(brush, 0, 0),
  };
}
