import { ARCADE, isCleared, stars } from '../../../shared/games/boxball/arcade';
import { BALL_RADIUS } from '../../../shared/games/boxball/ball';
import { CLASSIC } from '../../../shared/games/boxball/classic';
import { CUSTOM } from '../../../shared/games/boxball/custom';
import type { DifficultyName } from '../../../shared/games/boxball/difficulty';
import { STAGES } from '../../../shared/games/boxball/stages';
import { canDrop, type BoxballState } from '../../../shared/games/boxball/state';
import { msg, t } from '../../../shared/text/translate';
import { percentText } from '../../wording/phrases';
import type { ActionButton, Brush, GameView, Shot } from '../game-view';
import { backdropKey, paintBackdrop } from './backdrop';
import { drawBalls, drawPreview } from './balls';
import { drawCrate } from './crate';
import { ECHO_VIEW } from './echo/view';
import { drawEffects } from './effects';
import { LEGEND } from './legend';
import { drawMovingPegs } from './obstacles';
import { drawAimNote, drawBunting, drawSign, SIGNS_BOTTOM, signText } from './signs';
import { drawStagePlate, drawTicket } from './stage-cards';
import { paintSurround } from './surround';
import { VOICE } from './voice';
import { drawWind } from './wind';

// How far the dotted guide follows a fall, in units. From the Easy line, the long one shows the
// way past every obstacle, and leaves the rest to the player.
const SHORT_GUIDE = 60;
const LONG_GUIDE = 175;

const COMMON_VIEW = {
  starts: 'on-move',
  keys: {
    press: { label: msg('Drop a ball'), codes: ['Space'], tapped: true },
    'aim-left': { label: msg('Aim left'), codes: ['ArrowLeft', 'KeyA'] },
    'aim-right': { label: msg('Aim right'), codes: ['ArrowRight', 'KeyD'] },
    'aim-up': { label: msg('Aim higher'), codes: ['ArrowUp', 'KeyW'] },
    'aim-down': { label: msg('Aim lower'), codes: ['ArrowDown', 'KeyS'] },
    easy: { label: msg('Easy'), codes: ['Digit1', 'Numpad1'], pad: 'LB' },
    medium: { label: msg('Medium'), codes: ['Digit2', 'Numpad2'], pad: 'Y' },
    hard: { label: msg('Hard'), codes: ['Digit3', 'Numpad3'], pad: 'RB' },
  },
  buttons: [
    button('easy', msg('Easy')),
    button('medium', msg('Medium')),
    button('hard', msg('Hard')),
  ],
  voice: VOICE,
  surround: paintSurround,
  backdrop: paintBackdrop,
  backdropKey,
  actors: drawActors,
  overlay: drawAimNote,
  figures: (events) => [
    {
      label: t('Accuracy'),
      value: percentText(events.count('catch'), events.count('catch', 'miss')),
    },
    { label: t('Best streak'), value: events.highest('catch') },
    // Translators: The most points that one ball won.
    { label: t('Best ball'), value: events.highest('points') },
  ],
  message: signText,
  cursor: (state, pointer) => (canDrop(state, pointer) ? 'none' : 'default'),
} satisfies Partial<GameView<BoxballState>>;

const CLASSIC_VIEW: GameView<BoxballState> = {
  ...COMMON_VIEW,
  game: CLASSIC,
  // Translators: A mode: the plain, original game.
  modeTitle: msg('Classic'),
  goldScore: 9800,
  blurb: msg('Drop twenty balls into the box. A smaller box scores more.'),
  instructions: msg(
    'Click above the line to drop a ball in the box. Or aim with the arrow keys and press {press}.',
  ),
  touchInstructions: msg('Tap above the line to drop a ball in the box.'),
  foreground: (brush, shot) => drawFront(brush, shot, SHORT_GUIDE),
  readouts: ({ ballsLeft, caught, streak }) => [
    { label: t('Balls'), value: ballsLeft },
    // Translators: Heads a count of balls, fish or pods that were caught.
    { label: t('Caught'), value: caught },
    // Translators: A run of successes. Also a power-up that keeps such a run going.
    { label: t('Streak'), value: streak },
  ],
  verdict: ({ caught, missed }) =>
    missed === 0
      ? t('Every ball in!')
      : t('{caught, number} of {total, number} in the box', { caught, total: caught + missed }),
};

const ARCADE_VIEW: GameView<BoxballState> = {
  ...COMMON_VIEW,
  game: ARCADE,
  // Translators: A mode: a journey through many stages.
  modeTitle: msg('Tour'),
  goldScore: 12_000,
  blurb: msg('Beat fifteen stages with wind, pegs and moving boxes.'),
  instructions: msg(
    'Get three balls in the box. Click above the line, or aim with the arrow keys and press {press}.',
  ),
  touchInstructions: msg('Get three balls in the box. Tap above the line to drop a ball.'),
  legend: LEGEND,
  stages: {
    option: 'stage',
    names: STAGES.map(({ name }) => name),
    open: 'reached',
    progress: (state) => ({ stage: state.stage.number, stars: stars(state) }),
    goals: () => ({ three: t('Never miss.'), two: t('Miss only once or twice.') }),
  },
  foreground(brush, shot) {
    const { stage, frame } = shot.state;
    const moment = frame - 1 + shot.blend;
    for (const wind of stage.winds) drawWind(brush, wind, moment, shot.calm);
    drawMovingPegs(brush, stage.obstacles, moment);
    drawStagePlate(brush, shot.state);
    drawFront(brush, shot, LONG_GUIDE);
    drawTicket(brush, shot);
  },
  readouts: (state) => [
    { label: t('Stage'), value: `${state.stage.number}/${state.stage.levels.length}` },
    { label: t('Balls'), value: state.ballsLeft },
    { label: t('Streak'), value: state.streak },
  ],
  // Translators: The game is set at a funfair.
  verdict: (state) => (isCleared(state) ? t('You beat the fair!') : t('Out of balls')),
};

const CUSTOM_VIEW: GameView<BoxballState> = {
  ...ARCADE_VIEW,
  game: CUSTOM,
  // Translators: A mode that plays levels made by players.
  modeTitle: msg('Custom'),
  blurb: msg('Play stages from the Workshop.'),
  stages: undefined,
  verdict: (state) => (isCleared(state) ? t('Cleared!') : ARCADE_VIEW.verdict(state)),
};

/** The views of Boxball's modes. */
export const BOXBALL_VIEWS: readonly GameView[] = [
  CLASSIC_VIEW,
  ARCADE_VIEW,
  ECHO_VIEW,
  CUSTOM_VIEW,
];

function button(action: DifficultyName, label: string): ActionButton<BoxballState> {
  return { action, label, selected: ({ difficulty }) => difficulty.name === action };
}

// A ball that is going in passes behind the crate's front, and any other before it.
function drawActors(brush: Brush, shot: Shot<BoxballState>): void {
  const { box } = shot.state;
  drawBalls(brush, shot, (ball) => box.holds(ball));
  drawCrate(brush, shot);
  drawBalls(brush, shot, (ball) => !box.holds(ball));
}

function drawFront(brush: Brush, shot: Shot<BoxballState>, guideUnits: number): void {
  drawBunting(brush, shot);
  drawSign(brush, shot);
  // A ball dropped from the very top must not start out hidden.
  drawBalls(brush, shot, (ball) => ball.y - BALL_RADIUS < SIGNS_BOTTOM);
  drawPreview(brush, shot, guideUnits);
  drawEffects(brush, shot);
}
