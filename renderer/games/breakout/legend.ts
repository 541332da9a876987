import type { BrickKind, Tint } from '../../../shared/games/breakout/brick';
import { CELL } from '../../../shared/games/breakout/court';
import { POWER_SPECS, POWERS, type Power } from '../../../shared/games/breakout/power';
import type { LegendEntry } from '../game-view';
import { brickSprite } from './brick-art';
import { POWER_LOOKS } from './power-looks';
import { capsuleSprite } from './power-ups';

const ARCADE_BRICKS = [
  brick('glass', 'green', 'Glass', 'Breaks at one hit'),
  brick('tough', 'green', 'Tough', 'Takes two hits'),
  brick('armoured', 'violet', 'Armoured', 'Takes three hits'),
  brick('steel', 'white', 'Steel', 'Never breaks. The level ends without it'),
  brick('explosive', 'red', 'Explosive', 'Breaks the bricks around it'),
  brick('moving', 'cyan', 'Moving', 'Swings from side to side'),
  brick('hidden', 'white', 'Hidden', 'One hit shows it, and a second breaks it'),
  brick('shielded', 'blue', 'Shielded', 'Hit it from above or from the side'),
  brick('gift', 'pink', 'Gift', 'Always drops a good power-up'),
  brick('gem', 'yellow', 'Gem', 'Worth ten glass bricks'),
  brick('key', 'orange', 'Key', 'Break them all to open the gates'),
  brick('gate', 'orange', 'Gate', 'Stands until the last key is broken'),
];

/** Explains the bricks of the built-in levels, and every power-up. */
export const LEGEND: readonly LegendEntry[] = [...ARCADE_BRICKS, ...POWERS.map(powerUp)];

/** Explains every kind of brick and every power-up. */
export const CUSTOM_LEGEND: readonly LegendEntry[] = [
  ...ARCADE_BRICKS,
  brick('fortified', 'white', 'Fortified', 'Takes four hits, and the first one shows it'),
  brick(
    'healing',
    'green',
    'Healing',
    'Takes a hit for each heart, and regains one every 4\u00a0s',
  ),
  brick('growing', 'blue', 'Growing', 'Fills the empty squares around it with glass'),
  brick('ice', 'cyan', 'Ice', 'Only a fireball breaks it. The level ends without it'),
  brick('chaotic', 'orange', 'Chaotic', 'Like ice, and sends the ball off at any angle'),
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
    meaning: seconds > 0 ? `${meaning} (${seconds}\u00a0s)` : meaning,
    draw: (brush) => capsuleSprite(power).draw(brush, 0, 0),
  };
}
