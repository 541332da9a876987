import { SkipForward } from 'lucide-react';
import { clamp } from '../../../shared/engine/maths';
import { ARCADE_LEVELS } from '../../../shared/games/breakout/levels/arcade';
import { ARCADE, CLASSIC, CUSTOM } from '../../../shared/games/breakout/modes';
import { canMoveOn } from '../../../shared/games/breakout/moving-on';
import type { BreakoutState } from '../../../shared/games/breakout/state';
import { msg, t } from '../../../shared/text/translate';
import { MOST_STARS, type GameView } from '../game-view';
import { drawBalls } from './balls';
import { drawFixedBricks, drawMovingBricks } from './bricks';
import { drawCaptions, drawWayOut } from './captions';
import { dirtyAreas } from './dirty-areas';
import { ECHO_VIEW } from './echo/view';
import { drawEffects } from './effects';
import { drawGauges } from './gauges';
import { drawGuides } from './guides';
import { BREAKOUT_KEYS } from './keys';
import { CUSTOM_LEGEND, LEGEND } from './legend';
import { LEVEL_WORDS, levelName, WALL_WORDS, type LevelWords } from './level-words';
import { drawPaddle } from './paddle-art';
import { drawPowerUps } from './power-ups';
import { drawScenery, SKY_COUNT } from './scenery';
import { VOICE } from './voice';

type View = GameView<BreakoutState>;

/** All that the modes have in common. */
function viewOf(words: LevelWords): Omit<View, 'game' | 'modeTitle' | 'blurb'> {
  return {
    instructions: msg('Move with the mouse or {left} {right}. Click or press {press} to serve.'),
    touchInstructions: msg('Move with a finger or the arrow buttons. Tap to serve.'),
    starts: 'on-move',
    keys: BREAKOUT_KEYS,
    voice: VOICE,
    backdrop(brush, state) {
      drawScenery(brush, Math.floor(((state.level - 1) * SKY_COUNT) / state.levels.length));
      drawFixedBricks(brush, state);
    },
    backdropKey: ({ clock, level, bricks }) => (clock < 0 ? level : bricks),
    actors(brush, shot) {
      drawPaddle(brush, shot);
      drawBalls(brush, shot);
    },
    foreground(brush, shot) {
      drawMovingBricks(brush, shot);
      drawGuides(brush, shot);
      drawEffects(brush, shot, shot.state.bricks.cell);
      drawPowerUps(brush, shot);
      drawGauges(brush, shot);
      drawCaptions(brush, shot, words);
    },
    dirtyAreas,
    readouts: ({ levels, level, lives }) => [
      { label: t(words.label), value: `${level}/${levels.length}` },
      { label: t('Lives'), value: lives },
    ],
    figures: (events) => [
      { label: t('Bricks'), value: events.count('break') },
      { label: t('Best combo'), value: `×${Math.max(1, events.highest('combo'))}` },
      { label: t('Power-ups'), value: events.count('power') },
    ],
    message: (state) =>
      t('{level}, {name}. Lives: {lives}.', {
        level: words.numbered(state.level),
        name: levelName(state),
        lives: state.lives,
      }),
    verdict: ({ won }) => (won ? t('Every brick broken!') : t('Out of lives')),
  };
}

// A cleared level loses a star for each life that it cost, and keeps the last.
function starsBetween(start: BreakoutState, end: BreakoutState): number {
  const isCleared = end.won || end.level > start.level;
  return isCleared ? clamp(MOST_STARS - (start.lives - end.lives), 1, MOST_STARS) : 0;
}

const LEVELS = viewOf(LEVEL_WORDS);

const CUSTOM_VIEW: View = {
  ...LEVELS,
  game: CUSTOM,
  modeTitle: msg('Custom'),
  blurb: msg('Play levels from the Workshop.'),
  instructions: msg(
    'Move with the mouse or {left} {right}. Press {press} to serve, or {move-on} to skip a level.',
  ),
  legend: CUSTOM_LEGEND,
  keys: { ...LEVELS.keys, 'move-on': { label: msg('Skip the level'), codes: ['KeyN'], pad: 'Y' } },
  buttons: [{ action: 'move-on', label: msg('Skip level'), icon: SkipForward, enabled: canMoveOn }],
  foreground(brush, shot) {
    LEVELS.foreground?.(brush, shot);
    drawWayOut(brush, shot.state);
  },
  message: (state) =>
    `${LEVELS.message?.(state)}${canMoveOn(state) ? ` ${t('You may skip this level.')}` : ''}`,
  verdict: (state) =>
    state.won && state.passedBy > 0 ? t('You reached the end') : LEVELS.verdict(state),
};

export const BREAKOUT_VIEWS: readonly GameView[] = [
  {
    ...viewOf(WALL_WORDS),
    game: CLASSIC,
    modeTitle: msg('Classic'),
    blurb: msg('Break five walls of bricks. You have three lives, and the ball gets faster.'),
    goldScore: 22_000,
    figures: (events) => [
      { label: t('Bricks'), value: events.count('break') },
      // Translators: How often the ball hit the paddle.
      { label: t('Paddle hits'), value: events.count('paddle') },
      { label: t('Walls cleared'), value: events.count('clear') },
    ],
  },
  {
    ...LEVELS,
    game: ARCADE,
    modeTitle: msg('Tour'),
    blurb: msg('Smash forty pictures, with power-ups and exploding bricks.'),
    legend: LEGEND,
    goldScore: 41_000,
    stages: {
      option: 'level',
      names: ARCADE_LEVELS.map(({ name }) => name),
      open: 'reached',
      progress: ({ level }) => ({ stage: level, stars: 0 }),
      starsBetween,
      // The next level's bricks have not begun to fall, so the court is empty.
      asCleared: (next) => ({ ...next, level: next.level - 1, balls: [] }),
      goals: () => ({ three: t('Lose no life.'), two: t('Lose only one life.') }),
    },
  } satisfies View,
  ECHO_VIEW,
  CUSTOM_VIEW,
];
