import { Hourglass } from 'lucide-react';
import { starsOf } from '../../../../shared/engine/echo/loop-state';
import { itemAt } from '../../../../shared/engine/item-at';
import { echo } from '../../../../shared/games/pod-chase/echo/rules';
import { ECHO_STAGES } from '../../../../shared/games/pod-chase/echo/stages';
import { easeOut } from '../../../drawing/easing';
import { fade, faintly } from '../../../drawing/paint';
import { selfColour } from '../../../drawing/selves';
import { note, type Voice } from '../../../sound/tone';
import { counted } from '../../../ui/phrases';
import { echoView } from '../../echo-view';
import type { Brush } from '../../game-view';
import { CHART, INK } from '../chart';
import { COMMON_VIEW } from '../common-view';
import { drawRating } from '../stars';
import { drawTag } from '../tags';
import { drawTitle } from '../title';
import { MOVE_VOICE } from '../voice';
import { drawEffects } from './effects';
import { drawCourses, drawEchoWays } from './forecast';
import { framed, glideOf, onField, settlingOf, type EchoState } from './framing';
import { drawFittings, drawGround } from './ground';
import { ECHO_LEGEND } from './legend';
import { letter } from './lettering';
import { drawHiddenPods, drawNets, drawPods, drawSelves } from './pieces';

const METER_Y = CHART.y + CHART.height + 16;
const METER_STEP = 30;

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

  backdrop(brush, { stage }) {
    drawGround(brush, stage, ECHO_STAGES.indexOf(stage) + 1);
    drawTitle(brush, stage.name, stage.lesson ?? '');
  },
  backdropKey: ({ stage }) => stage,
  actors(brush, shot) {
    const { state } = shot;
    framed(brush, state.stage, () => {
      drawFittings(brush, shot);
      faintly(brush, state.outcome === 'playing' ? 0.5 + glideOf(shot) / 2 : 0, () => {
        drawCourses(brush, state);
        drawEchoWays(brush, state);
      });
      drawNets(brush, shot);
      drawPods(brush, shot);
      drawSelves(brush, shot);
      drawHiddenPods(brush, shot);
    });
  },
  foreground(brush, shot) {
    const { state } = shot;
    framed(brush, state.stage, () => drawEffects(brush, shot));
    drawTurnMeter(brush, state);
    if (state.outcome === 'won') {
      drawRating(
        brush,
        { x: CHART.x + CHART.width / 2, y: CHART.y + 40 },
        30 * easeOut(0.3 + 0.7 * settlingOf(shot)),
        starsOf(state),
      );
    } else if (isOutOfTurns(state)) {
      const place = { x: CHART.x + CHART.width / 2, y: CHART.y + CHART.height - 20 };
      drawTag(brush, place, OUT_OF_TURNS, INK.starlight);
    }
  },
  message: announce,
});

const OUT_OF_TURNS = 'Out of turns.';

function isOutOfTurns({ tick, stage, outcome }: EchoState): boolean {
  return tick === stage.ticks && outcome === 'playing';
}

function drawTurnMeter(brush: Brush, { stage, tick, echoes }: EchoState): void {
  const colour = selfColour(echoes.length);
  for (let turn = 1; turn <= stage.ticks; turn++) {
    const x = CHART.x + CHART.width / 2 + (turn - (stage.ticks + 1) / 2) * METER_STEP;
    brush.fillStyle = turn <= tick ? colour : fade(INK.starlight, 0.1);
    brush.beginPath();
    brush.roundRect(x - 13, METER_Y - 10, 26, 20, 6);
    brush.fill();
    letter(brush, String(turn), { x, y: METER_Y }, 14, turn <= tick ? INK.night : INK.starlight);
  }
}

function announce(state: EchoState): string {
  const { stage, selves, world, tick } = state;
  if (isOutOfTurns(state)) return OUT_OF_TURNS;
  const { x, y } = itemAt(selves, selves.length - 1);
  const echoes = selves.slice(0, -1).map((at, index) => `Echo ${index + 1} at ${at.x}, ${at.y}.`);
  const pods = world.pods.map((pod) => `${pod.x}, ${pod.y}`).join('; ');
  return [
    tick === 0 && selves.length === 1 ? (stage.lesson ?? '') : '',
    `Turn ${tick} of ${stage.ticks}. You are at ${x}, ${y}.`,
    ...echoes,
    `${counted(world.pods.length, 'pod')}${pods && ` at ${pods}`}.`,
  ].join(' ');
}
