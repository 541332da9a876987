import { describe, expect, test } from 'vitest';
import { Line } from '../../../shared/engine/history/line';
import { findGame } from '../../../shared/games/registry';
import { input } from '../../players/player';

// Replays that people write by hand, and programs that read `state`, rely on every name here.

const numbers = (...names) => Object.fromEntries(names.map((name) => [name, expect.any(Number)]));
const listOf = (item) => expect.arrayContaining([expect.objectContaining(item)]);
const RECT = numbers('x', 'y', 'width', 'height');
const BALLS = listOf(numbers('x', 'y', 'radius'));
const CLICK = input({ pointer: { x: 100, y: 20 }, held: ['press'] });

const BREAKOUT = {
  held: 'left right press',
  first: CLICK,
  state: {
    field: numbers('width', 'height'),
    balls: BALLS,
    paddle: numbers('x', 'y', 'width'),
    bricks: listOf(RECT),
    lives: 3,
  },
};
const POD_CHASE = {
  once: 'N S E W',
  first: input({ once: 'N' }),
  state: {
    player: { x: 7, y: 5 },
    pods: listOf({ ...numbers('x', 'y'), direction: expect.stringMatching(/^[NS][EW]$/) }),
    caught: 0,
  },
};
const BOXBALL = {
  held: 'press',
  once: 'easy medium hard',
  first: CLICK,
  state: {
    difficulty: 'easy',
    lineY: 160,
    box: numbers('x', 'width'),
    balls: BALLS,
    message: expect.any(String),
  },
};
const FISHING = {
  held: 'press',
  first: input({ pointer: { x: 100, y: 20 } }),
  state: {
    field: numbers('width', 'height'),
    pond: RECT,
    fish: listOf({ ...RECT, hooked: false }),
    line: { x: 100, y: 20, length: 300 },
  },
};
const SHAPES = {
  held: 'press left right up down grow shrink wider narrower turn-left turn-right',
  state: {
    field: numbers('width', 'height'),
    grid: Array(20).fill('.'.repeat(20)),
    shapes: listOf({ kind: expect.any(String), ...RECT, ...numbers('rotation') }),
    selected: 0,
  },
};

describe.each([
  ['breakout', 'classic', BREAKOUT],
  ['breakout', 'arcade', { ...BREAKOUT, options: { level: 1 } }],
  ['pod-chase', 'classic', { ...POD_CHASE, options: { spawnChance: 0.1, turns: 50 } }],
  ['pod-chase', 'par', { ...POD_CHASE, options: { puzzle: 1 }, scored: false }],
  ['boxball', 'classic', { ...BOXBALL, options: { balls: 20 } }],
  ['boxball', 'arcade', { ...BOXBALL, options: { stage: 1 } }],
  ['fishing', 'classic', FISHING],
  ['fishing', 'wild', { ...FISHING, once: 'bait' }],
  ['shapes', 'fit', { ...SHAPES, once: 'next lock', first: input() }],
  [
    'shapes',
    'studio',
    {
      ...SHAPES,
      once: 'next square rectangle circle triangle pie delete fill',
      first: input({ once: 'pie' }),
      scored: false,
    },
  ],
])('%s %s', (name, mode, { held, once, options = {}, scored = true, first, state }) => {
  const game = findGame({ game: name, mode, rules: 1 });
  const ofKind = (kind, names) => names?.split(' ').map((action) => [action, kind]) ?? [];

  test('has its actions and its options, and no others', () => {
    const actions = Object.fromEntries([...ofKind('held', held), ...ofKind('once', once)]);
    const defaults = Object.entries(game.options).map(([option, spec]) => [option, spec.default]);
    expect(game.actions).toEqual(actions);
    expect(Object.fromEntries(defaults)).toEqual(options);
    expect(game.scored).toBe(scored);
  });

  test('prints its state fields', () => {
    expect(game.describe(Line.begin(game, 1).play([first]).end.state)).toMatchObject(state);
  });
});
