import { ARCADE, isCleared, stars } from '../../../shared/games/boxball/arcade';
import { BALL_RADIUS } from '../../../shared/games/boxball/ball';
import { CLASSIC } from '../../../shared/games/boxball/classic';
import { CUSTOM } from '../../../shared/games/boxball/custom';
import type { DifficultyName } from '../../../shared/games/boxball/difficulty';
import { STAGES } from '../../../shared/games/boxball/stages';
import { canDrop, type BoxballState } from '../../../shared/games/boxball/state';
import { percentText } from '../../ui/phrases';
import type { ActionButton, Brush, GameView, Shot } from '../game-view';
import { backdropKey, paintBackdrop } from './backdrop';
import { drawBalls, drawPreview } from './balls';
import { drawCrate } from './crate';
import { ECHO_VIEW } from './echo/view';
import { drawEffects } from './effects';
import { LEGEND } from './legend';
import { drawMovingPegs } from './obstacles';
import { drawBunting, drawSign, SIGNS_BOTTOM } from './signs';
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
    press: { label: 'Drop a ball', codes: ['Space'], tapped: true },
    'aim-left': { label: 'Aim left', codes: ['ArrowLeft', 'KeyA'] },
    'aim-right': { label: 'Aim right', codes: ['ArrowRight', 'KeyD'] },
    'aim-up': { label: 'Aim higher', codes: ['ArrowUp', 'KeyW'] },
    'aim-down': { label: 'Aim lower', codes: ['ArrowDown', 'KeyS'] },
    easy: { label: 'Easy', codes: ['Digit1', 'Numpad1'], pad: 'LB' },
    medium: { label: 'Medium', codes: ['Digit2', 'Numpad2'], pad: 'Y' },
    hard: { label: 'Hard', codes: ['Digit3', 'Numpad3'], pad: 'RB' },
  },
  buttons: [button('easy', 'Easy'), button('medium', 'Medium'), button('hard', 'Hard')],
  voice: VOICE,
  surround: paintSurround,
  backdrop: paintBackdrop,
  backdropKey,
  actors: drawActors,
  figures: (events) => [
    { label: 'Accuracy', value: percentText(events.count('catch'), events.count('catch', 'miss')) },
    { label: 'Best streak', value: events.highest('catch') },
    { label: 'Best ball', value: events.highest('points') },
  ],
  message: ({ message }) => message,
  cursor: (state, pointer) => (canDrop(state, pointer) ? 'none' : 'default'),
} satisfies Partial<GameView<BoxballState>>;

const CLASSIC_VIEW: GameView<BoxballState> = {
  ...COMMON_VIEW,
  game: CLASSIC,
  modeTitle: 'Classic',
  goldScore: 9800,
  blurb: 'Drop twenty balls into the box. A smaller box scores more.',
  instructions:
    'Click above the line to drop a ball in the box. Or aim with the arrow keys and press {press}.',
  touchInstructions: 'Tap above the line to drop a ball in the box.',
  foreground: (brush, shot) => drawFront(brush, shot, SHORT_GUIDE),
  readouts: ({ ballsLeft, caught, streak }) => [
    { label: 'Balls', value: ballsLeft },
    { label: 'Caught', value: caught },
    { label: 'Streak', value: streak },
  ],
  verdict: ({ caught, missed }) =>
    missed === 0 ? 'Every ball in!' : `${caught} of ${caught + missed} in the box`,
};

const ARCADE_VIEW: GameView<BoxballState> = {
  ...COMMON_VIEW,
  game: ARCADE,
  modeTitle: 'Tour',
  goldScore: 12_000,
  blurb: 'Beat fifteen stages with wind, pegs and moving boxes.',
  instructions:
    'Get three balls in the box. Click above the line, or aim with the arrow keys and press {press}.',
  touchInstructions: 'Get three balls in the box. Tap above the line to drop a ball.',
  legend: LEGEND,
  stages: {
    option: 'stage',
    names: STAGES.map(({ name }) => name),
    open: 'reached',
    progress: (state) => ({ stage: state.stage.number, stars: stars(state) }),
    goals: () => ({ three: 'Never miss.', two: 'Miss only once or twice.' }),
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
    { label: 'Stage', value: `${state.stage.number}/${state.stage.levels.length}` },
    { label: 'Balls', value: state.ballsLeft },
    { label: 'Streak', value: state.streak },
  ],
  verdict: (state) => (isCleared(state) ? 'You beat the fair!' : 'Out of balls'),
};

const CUSTOM_VIEW: GameView<BoxballState> = {
  ...ARCADE_VIEW,
  game: CUSTOM,
  modeTitle: 'Custom',
  blurb: 'Play stages from the Workshop.',
  stages: undefined,
  verdict: (state) => (isCleared(state) ? 'Cleared!' : ARCADE_VIEW.verdict(state)),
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
