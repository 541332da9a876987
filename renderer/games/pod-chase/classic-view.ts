import { lerp } from '../../../shared/engine/maths';
import { classic, type ClassicState } from '../../../shared/games/pod-chase/classic';
import { CLEAR_SKY_POINTS, worthOf } from '../../../shared/games/pod-chase/scoring';
import { msg, t } from '../../../shared/text/translate';
import { fade } from '../../drawing/paint';
import { font, legible } from '../../drawing/typeface';
import type { Brush, GameView, Shot } from '../game-view';
import { drawChart } from './backdrop';
import { CAPTION_Y, INK, twinkle } from './chart';
import { CHART } from '../../../shared/games/pod-chase/chart';
import { COMMON_VIEW } from './common-view';
import { drawEffects } from './effects';
import { skyNarrator } from './narrator';
import { drawPieces, glideOf } from './pieces';
import { drawTags } from './tags';

const SKY_SEED = 11;
const TURNS_AHEAD = 4;
const CAPTION_UNITS = 300;

/** The view of `classic`. */
export const CLASSIC_VIEW: GameView<ClassicState> = {
  ...COMMON_VIEW,
  game: classic,
  modeTitle: msg('Classic'),
  goldScore: 830,
  blurb: msg('Catch the flying pods, one move at a time. A quick catch scores more.'),
  instructions: msg(
    'Move with {N} {S} {W} {E}. Pods move first, so step to where a pod will be next.',
  ),
  touchInstructions: msg('Swipe to move. Pods move first, so step to where a pod will be next.'),

  backdrop(brush) {
    drawChart(brush, SKY_SEED);
  },
  actors(brush, shot) {
    drawPieces(brush, shot, TURNS_AHEAD);
  },
  foreground(brush, shot) {
    drawTags(brush, shot, (pods) => `${worthOf(pods.map((pod) => pod.move()))}`);
    drawTurnsLeft(brush, shot);
    drawEffects(brush, shot);
  },

  readouts: ({ caught, turn, turns }) => [
    { label: t('Caught'), value: caught },
    { label: t('Turns left'), value: turns - turn },
  ],
  figures: (events) => [
    { label: t('Best catch'), value: events.highest('catch') },
    // Translators: How often no pod was left in the sky.
    { label: t('Clear skies'), value: events.count('clear-sky') },
    { label: t('New pods'), value: events.count('spawn') },
  ],
  narrator: skyNarrator(TURNS_AHEAD, ({ turn, turns }) => [
    t('{count, plural, one {# turn left.} other {# turns left.}}', { count: turns - turn }),
  ]),
  verdict: ({ caught }) =>
    t('{count, plural, one {# pod caught} other {# pods caught}}', { count: caught }),
};

// A star crosses the top of the chart as the round goes by.
function drawTurnsLeft(brush: Brush, shot: Shot<ClassicState>): void {
  const { turn, turns, pods } = shot.state;
  const [start, length] = [CHART.x + CAPTION_UNITS, CHART.width - CAPTION_UNITS - 14];
  const flown = (length * lerp(shot.previous.turn, turn, glideOf(shot))) / turns;
  brush.fillStyle = fade(INK.brass, 0.3);
  brush.fillRect(start, CAPTION_Y - 1, length, 2);
  brush.fillStyle = INK.gold;
  brush.fillRect(start + flown, CAPTION_Y - 1.5, length - flown, 3);
  twinkle(brush, { x: start + flown, y: CAPTION_Y }, 14);

  const isClear = pods.size === 0 && turn < turns;
  brush.font = font(legible(brush, 19), 500);
  brush.textAlign = 'left';
  brush.textBaseline = 'middle';
  brush.fillStyle = isClear ? INK.gold : INK.starlight;
  const caption = isClear
    ? t('Clear sky: +{points} a turn', { points: CLEAR_SKY_POINTS })
    : t('{count, plural, one {# pod in the sky} other {# pods in the sky}}', { count: pods.size });
  brush.fillText(caption, CHART.x + 14, CAPTION_Y, CAPTION_UNITS - 32);
}
