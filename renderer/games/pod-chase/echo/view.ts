import { Hourglass } from 'lucide-react';
import { echo } from '../../../../shared/games/pod-chase/echo/rules';
import { ECHO_STAGES } from '../../../../shared/games/pod-chase/echo/stages';
import { faintly } from '../../../drawing/paint';
import { note, type Voice } from '../../../sound/tone';
import { echoView } from '../../echo-view';
import { COMMON_VIEW } from '../common-view';
import { MOVE_VOICE } from '../voice';
import { drawBackdrop } from './backdrop';
import { drawEffects } from './effects';
import { drawArrivals, drawRoute, drawWays } from './forecast';
import { framed, glideOf, onField } from './framing';
import { drawFittings } from './ground';
import { ECHO_LEGEND } from './legend';
import { ECHO_NARRATOR } from './narrator';
import { drawHiddenPods, drawNets, drawPods, drawSelves } from './pieces';
import { drawSigns } from './signs';

const ECHO_VOICE: Voice = {
  ...MOVE_VOICE,
  wait: () => [{ wave: 'sine', hertz: note(-3), seconds: 0.06, gain: 0.08 }],
  plate: () => [
    { wave: 'square', hertz: 180, glideTo: 120, seconds: 0.06, gain: 0.07, delay: 0.08 },
    { wave: 'triangle', hertz: note(3), glideTo: note(8), seconds: 0.2, gain: 0.14, delay: 0.12 },
  ],
  hourglass: () => [{ wave: 'sine', hertz: note(12), glideTo: note(2), seconds: 0.5, gain: 0.16 }],
  crack: () => [{ wave: 'noise', hertz: 5200, glideTo: 1500, seconds: 0.22, gain: 0.16 }],
  dart: () => [{ wave: 'triangle', hertz: note(7), glideTo: note(14), seconds: 0.14, gain: 0.16 }],
};

/** The view of `echo`. */
export const ECHO_VIEW = echoView(echo, {
  blurb: `${ECHO_STAGES.length} puzzles that you solve together with your past selves.`,
  instructions: 'Move with {N} {S} {W} {E}, wait with {wait}, and end the loop with {loop}.',
  touchInstructions: 'Tap a direction to move, or wait, or end the loop.',
  starts: 'at-once',
  keys: { ...COMMON_VIEW.keys, wait: { label: 'Wait a turn', codes: ['Space'] } },
  buttons: [...(COMMON_VIEW.buttons ?? []), { action: 'wait', label: 'Wait', icon: Hourglass }],
  voice: ECHO_VOICE,
  legend: ECHO_LEGEND,
  locate: (self, stage) => onField(stage, self),

  echo: { drawRoute },

  backdrop: (brush, { stage }) => drawBackdrop(brush, stage),
  backdropKey: ({ stage }) => stage,
  actors(brush, shot) {
    const { state } = shot;
    const advice = state.outcome === 'playing' && !shot.encore ? 0.5 + glideOf(shot) / 2 : 0;
    framed(brush, state.stage, () => {
      drawFittings(brush, shot);
      faintly(brush, advice, () => drawWays(brush, state));
      drawNets(brush, shot);
      drawPods(brush, shot);
      drawSelves(brush, shot);
      drawHiddenPods(brush, shot);
      faintly(brush, advice, () => drawArrivals(brush, state));
    });
  },
  foreground(brush, shot) {
    framed(brush, shot.state.stage, () => drawEffects(brush, shot));
    drawSigns(brush, shot);
  },
  narrator: ECHO_NARRATOR,
});
