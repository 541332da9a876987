import { itemAt } from '../../../shared/engine/item-at';
import { lerp } from '../../../shared/engine/maths';
import { CHART } from '../../../shared/games/pod-chase/chart';
import { custom } from '../../../shared/games/pod-chase/custom';
import {
  par,
  puzzleOf,
  starsFor,
  starsWon,
  turnsForTwoStars,
  type ParState,
} from '../../../shared/games/pod-chase/par';
import { PUZZLES } from '../../../shared/games/pod-chase/puzzles';
import { parOf } from '../../../shared/games/pod-chase/solver';
import { ROWS } from '../../../shared/games/pod-chase/square';
import { msg, t } from '../../../shared/text/translate';
import { easeOut } from '../../drawing/easing';
import { setCentredFont } from '../../drawing/typeface';
import type { Brush, GameView, Shot } from '../game-view';
import { drawChart } from './backdrop';
import { CAPTION_Y, centreOf, INK } from './chart';
import { COMMON_VIEW } from './common-view';
import { drawEffects } from './effects';
import { drawHint } from './hint';
import { PAR_LEGEND } from './legend';
import { skyNarrator } from './narrator';
import { drawPieces, settlingOf } from './pieces';
import { drawRating } from './stars';
import { drawTag, drawTags } from './tags';
import { drawLevelTitle, ideaOf } from './title';

const TURNS_AHEAD = 6;
const AWARD_RADIUS = 46;

const PUZZLE_VIEW: Omit<GameView<ParState>, 'game' | 'modeTitle' | 'blurb'> = {
  ...COMMON_VIEW,
  instructions: msg('Move with {N} {S} {W} {E}. Catch every pod in as few turns as you can.'),
  touchInstructions: msg('Swipe to move. Catch every pod in as few turns as you can.'),
  legend: PAR_LEGEND,

  backdrop(brush, state) {
    drawChart(brush, state.puzzle);
    drawLevelTitle(brush, puzzleOf(state));
  },
  backdropKey: puzzleOf,
  fieldText: ({ state }) => ideaOf(puzzleOf(state)),
  actors(brush, shot) {
    // Nothing glides in from the puzzle before.
    const isNew = shot.previous.puzzle !== shot.state.puzzle;
    drawPieces(brush, isNew ? { ...shot, previous: shot.state } : shot, TURNS_AHEAD);
  },
  foreground(brush, shot) {
    drawTags(brush, shot);
    drawStarsAtStake(brush, shot.state);
    drawEffects(brush, shot);
    if (shot.state.pods.size === 0) drawAward(brush, shot);
  },
  hint: drawHint,

  readouts: (state) => [
    { label: t('Puzzle'), value: `${state.puzzle}/${state.levels.length}` },
    // Translators: As in golf: the fewest turns that solve a puzzle. Also a mode’s name.
    { label: t('Par'), value: state.par },
    { label: t('Pods left'), value: state.pods.size },
  ],
  narrator: skyNarrator(TURNS_AHEAD, (state) => [
    state.turn === 0
      ? ideaOf(puzzleOf(state))
      : t('{count, plural, one {# turn played.} other {# turns played.}}', { count: state.turn }),
    t('Par is {par}.', { par: state.par }),
  ]),
  verdict: (state) =>
    t('Solved in {count, plural, one {# turn} other {# turns}}', { count: state.turn }),
};

/** The view of `par`. */
export const PAR_VIEW: GameView<ParState> = {
  ...PUZZLE_VIEW,
  game: par,
  modeTitle: msg('Par'),
  blurb: msg('Solve 24 puzzles, each in as few turns as you can.'),
  stages: {
    option: 'puzzle',
    names: PUZZLES.map(({ name }) => name),
    open: 'all',
    progress: (state) => ({ stage: state.puzzle, stars: starsWon(state) }),
    goals(stage) {
      const puzzle = { par: parOf(itemAt(PUZZLES, stage - 1)) };
      return {
        three: finishIn(puzzle.par),
        two: finishIn(turnsForTwoStars(puzzle)),
      };
    },
  },
};

/** The view of `custom`. */
export const CUSTOM_VIEW: GameView<ParState> = {
  ...PUZZLE_VIEW,
  game: custom,
  modeTitle: msg('Custom'),
  blurb: msg('Play puzzles from the Workshop.'),
  foreground(brush, shot) {
    PUZZLE_VIEW.foreground?.(brush, shot);
    const { pods, puzzle, levels } = shot.state;
    if (pods.size > 0 || puzzle === levels.length) return;
    const at = { x: CHART.x + CHART.width / 2, y: CHART.y + CHART.height + 6 };
    drawTag(brush, at, t('Make any move to start the next puzzle'), INK.gold);
  },
};

function finishIn(count: number): string {
  return t('Finish in {count, plural, one {# turn} other {# turns}}.', { count });
}

function againstPar(state: ParState): string {
  const over = state.turn - state.par;
  return over === 0
    ? t('Perfect!')
    : t('{count, plural, one {# turn over par} other {# turns over par}}', { count: over });
}

// While a pod is free, the puzzle cannot end before the next turn.
function drawStarsAtStake(brush: Brush, state: ParState): void {
  const stars = starsWon(state) || starsFor(state, state.turn + 1);
  drawRating(brush, { x: CHART.x + CHART.width - 52, y: CAPTION_Y }, 12, stars);
}

// In whichever half of the chart the player is not.
function drawAward(brush: Brush, shot: Shot<ParState>): void {
  const { state } = shot;
  const at = centreOf({ x: 7, y: state.player.y < ROWS / 2 ? 6.8 : 2.4 });
  const share = easeOut(settlingOf(shot));
  brush.save();
  brush.globalAlpha *= share;
  drawRating(brush, at, AWARD_RADIUS * (shot.calm ? 1 : lerp(0.4, 1, share)), starsWon(state));
  setCentredFont(brush, 30, 700);
  brush.fillStyle = INK.starlight;
  brush.fillText(againstPar(state), at.x, at.y + AWARD_RADIUS + 26);
  brush.restore();
}
