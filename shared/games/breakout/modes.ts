import type { Game } from '../../engine/game';
import type { OptionSpecs } from '../../engine/options';
import type { ModeConfig } from './mode-config';
import { FIELD } from './court';
import { describe, fingerprint } from './describe';
import { ARCADE_LEVELS } from './levels/arcade';
import { CLASSIC_WALLS } from './levels/classic';
import { playFrame, setUp } from './rules';
import type { BreakoutState } from './state';

export const CLASSIC_CONFIG: ModeConfig = {
  levels: CLASSIC_WALLS,
  firstSpeed: 5.6,
  lastSpeed: 8.8,
  powerUps: false,
  multiplier: 'level',
};

export const ARCADE_CONFIG: ModeConfig = {
  levels: ARCADE_LEVELS,
  firstSpeed: 5.6,
  lastSpeed: 8,
  powerUps: true,
  multiplier: 'combo',
};

/** Three lives and five walls of plain glass. */
export const CLASSIC = breakout('classic', CLASSIC_CONFIG, {});

/** Forty levels, with every kind of brick, power-ups and combos. */
export const ARCADE = breakout('arcade', ARCADE_CONFIG, {
  level: { label: 'Level', kind: 'whole', min: 1, max: ARCADE_LEVELS.length, default: 1 },
});

export const BREAKOUT_MODES = [CLASSIC, ARCADE];

function breakout(mode: string, config: ModeConfig, options: OptionSpecs): Game<BreakoutState> {
  return {
    id: { game: 'breakout', mode, rules: 1 },
    title: 'Breakout',
    pace: 'clock',
    scored: true,
    field: FIELD,
    actions: { left: 'held', right: 'held', press: 'held' },
    options,
    setup: (seed, { level = 1 }) => setUp(config, seed, level),
    step: (state, controls) => playFrame(config, state, controls),
    status: ({ score, lives, won }) => ({ score, over: won || lives === 0 }),
    describe,
    fingerprint,
  };
}
