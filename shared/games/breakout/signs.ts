import { TINTS, type BrickSpec } from './brick';

/** The sign of a square with no brick. */
export const EMPTY = '.';

/** The sign of a moving brick. */
export const MOVING = '~';

/** The brick that each sign of a level's rows stands for. */
export const SIGNS: ReadonlyMap<string, BrickSpec> = new Map<string, BrickSpec>([
  // A colour's initial is glass of that colour, and its capital is tough glass.
  ...TINTS.map((tint) => [tint.charAt(0), { kind: 'glass', tint }] as const),
  ...TINTS.map((tint) => [tint.charAt(0).toUpperCase(), { kind: 'tough', tint }] as const),
  ['@', { kind: 'armoured', tint: 'violet' }],
  ['#', { kind: 'steel', tint: 'white' }],
  ['*', { kind: 'explosive', tint: 'red' }],
  [MOVING, { kind: 'moving', tint: 'cyan' }],
  [':', { kind: 'hidden', tint: 'white' }],
  ['_', { kind: 'shielded', tint: 'blue' }],
  ['?', { kind: 'gift', tint: 'pink' }],
  ['$', { kind: 'gem', tint: 'yellow' }],
  ['!', { kind: 'key', tint: 'orange' }],
  ['=', { kind: 'gate', tint: 'orange' }],
  ['1', { kind: 'healing', tint: 'green', damage: 2 }],
  ['2', { kind: 'healing', tint: 'green', damage: 1 }],
  ['3', { kind: 'healing', tint: 'green' }],
  ['4', { kind: 'fortified', tint: 'white' }],
  ['+', { kind: 'growing', tint: 'blue' }],
  ['^', { kind: 'ice', tint: 'cyan' }],
  ['%', { kind: 'chaotic', tint: 'orange' }],
]);
