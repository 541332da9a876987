import type { Game } from '../../engine/game';
import { msg } from '../../text/translate';
import { FIELD } from './court';
import { describe, fingerprint } from './describe';
import { ECHO } from './echo/mode';
import type { BreakoutLevel } from './level';
import { BREAKOUT_LEVELS } from './level-format';
import { ARCADE_LEVELS } from './levels/arcade';
import { CLASSIC_WALLS } from './levels/classic';
import type { ModeConfig } from './mode-config';
import { canMoveOn } from './moving-on';
import { playFrame, setUp } from './rules';
import type { BreakoutState } from './state';

type BreakoutMode = Game<BreakoutState, string, BreakoutLevel>;

/** Three lives and five walls of plain glass. */
export const CLASSIC = breakoutMode({
  mode: 'classic',
  rules: 1,
  levels: CLASSIC_WALLS,
  firstSpeed: 5.6,
  lastSpeed: 8.8,
  powerUps: false,
  multiplier: 'level',
});

/** Forty levels, with a dozen kinds of brick, power-ups and combos. */
export const ARCADE: BreakoutMode = {
  ...breakoutMode({
    mode: 'arcade',
    rules: 1,
    levels: ARCADE_LEVELS,
    firstSpeed: 5.6,
    lastSpeed: 8,
    powerUps: true,
    multiplier: 'combo',
  }),
  options: {
    level: { label: msg('Level'), kind: 'whole', min: 1, max: ARCADE_LEVELS.length, default: 1 },
  },
};

/** The levels that the round is given. Each plays the same wherever it stands among them. */
export const CUSTOM: BreakoutMode = {
  ...breakoutMode({
    mode: 'custom',
    rules: 1,
    levels: [BREAKOUT_LEVELS.sample],
    firstSpeed: 5.6,
    lastSpeed: 5.6,
    powerUps: true,
    multiplier: 'combo',
  }),
  scored: false,
  actions: { ...CLASSIC.actions, 'move-on': 'once' },
  levels: BREAKOUT_LEVELS,
  describe: (state) => ({ ...describe(state), canMoveOn: canMoveOn(state) }),
};

/** The modes of Breakout. */
export const BREAKOUT_MODES = [CLASSIC, ARCADE, ECHO, CUSTOM];

/** The rules that a config makes. */
export function breakoutMode(config: ModeConfig): BreakoutMode {
  return {
    id: { game: 'breakout', mode: config.mode, rules: config.rules },
    title: msg('Breakout'),
    pace: 'clock',
    scored: true,
    field: FIELD,
    actions: { left: 'held', right: 'held', press: 'held' },
    options: {},
    setup: (seed, { level = 1 }, levels = config.levels) => setUp(config, seed, levels, level),
    step: (state, controls) => playFrame(config, state, controls),
    status: ({ score, lives, won }) => ({ score, over: won || lives === 0 }),
    describe,
    fingerprint,
  };
}
