import { Hourglass } from 'lucide-react';
import { CHAPTERS } from '../../../../shared/games/pod-chase/echo/chapters';
import { echo } from '../../../../shared/games/pod-chase/echo/rules';
import { msg } from '../../../../shared/text/translate';
import { faintly } from '../../../drawing/paint';
import { echoView } from '../../echo-view';
import { COMMON_VIEW } from '../common-view';
import { drawBackdrop } from './backdrop';
import { blameOf } from './blame';
import { drawEffects } from './effects';
import { drawArrivals, drawRoute, drawWays } from './forecast';
import { framed, glideOf, onField } from './framing';
import { drawComingSquares, drawComingSteps } from './intentions';
import { ECHO_LEGEND } from './legend';
import { ECHO_NARRATOR } from './narrator';
import { drawParadox } from './paradox';
import { drawCrates, drawHiddenPods, drawNets, drawPods, drawSelves } from './pieces';
import { drawLesson, drawSigns, fieldText } from './signs';
import { runJob } from './solver/run-job';
import { drawTiles, drawHiddenPlates } from './tiles';
import { ECHO_VOICE } from './voice';

/** The view of `echo`. */
export const ECHO_VIEW = echoView(echo, {
  blurb: msg('Solve puzzles together with your past selves.'),
  instructions: msg('Move with {N} {S} {W} {E}, wait with {wait}, and end the loop with {loop}.'),
  touchInstructions: msg('Swipe to move, or tap a direction.'),
  starts: 'at-once',
  keys: { ...COMMON_VIEW.keys, wait: { label: msg('Wait a turn'), codes: ['Space'] } },
  buttons: [
    ...(COMMON_VIEW.buttons ?? []),
    { action: 'wait', label: msg('Wait'), icon: Hourglass },
  ],
  voice: ECHO_VOICE,
  legend: ECHO_LEGEND,
  locate: (self, stage) => onField(stage, self),
  chapters: CHAPTERS,
  echo: {
    check: async (state, signal) => (await runJob('judge', state, signal)) ?? { kind: 'unknown' },
    paradox: (state) => blameOf(state)?.sentence ?? null,
    drawRoute,
  },

  backdrop: (brush, { stage }) => drawBackdrop(brush, stage),
  backdropKey: ({ stage }) => stage,
  actors(brush, shot) {
    const { state } = shot;
    const advice = state.outcome === 'playing' && !shot.encore ? 0.5 + glideOf(shot) / 2 : 0;
    framed(brush, state.stage, () => {
      drawTiles(brush, shot);
      faintly(brush, advice, () => {
        drawComingSquares(brush, state);
        drawWays(brush, state);
      });
      drawCrates(brush, shot);
      drawNets(brush, shot);
      drawPods(brush, shot);
      drawSelves(brush, shot);
      drawHiddenPods(brush, shot);
      drawHiddenPlates(brush, shot);
      faintly(brush, advice, () => {
        drawComingSteps(brush, state);
        drawArrivals(brush, state);
      });
    });
  },
  foreground(brush, shot) {
    framed(brush, shot.state.stage, () => drawEffects(brush, shot));
    drawSigns(brush, shot);
    drawParadox(brush, shot);
  },
  narrator: ECHO_NARRATOR,
  overlay: drawLesson,
  fieldText,
});
