import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import type { RecentEvent } from '../../../../shared/engine/scene';
import { Ball } from '../../../../shared/games/breakout/ball';
import { CELL, FIELD } from '../../../../shared/games/breakout/court';
import { phaseAt, placeOf } from '../../../../shared/games/breakout/echo/flight';
import { ECHO, type EchoState } from '../../../../shared/games/breakout/echo/mode';
import { ECHO_STAGES } from '../../../../shared/games/breakout/echo/stages';
import { isBroken } from '../../../../shared/games/breakout/echo/world';
import type { BreakoutEventType } from '../../../../shared/games/breakout/frame';
import { msg, t } from '../../../../shared/text/translate';
import { cached } from '../../../drawing/cached';
import { echoView } from '../../echo-view';
import type { Brush } from '../../game-view';
import { drawFlyingBall } from '../balls';
import { drawEffects } from '../effects';
import { BREAKOUT_KEYS } from '../keys';
import { drawScenery, SKY_COUNT } from '../scenery';
import { drawCleared } from './captions';
import { drawCircuits, drawFixed, drawWaitingBalls } from './fixtures';
import { drawGuides } from './guides';
import { ECHO_LEGEND } from './legend';
import type { EchoShot } from './moment';
import { drawPaddles, PADDLE_Y } from './paddles';
import { drawPanes } from './panes';
import { ECHO_VOICE } from './voice';

/** This mode's own events borrow the effects of the other modes'. */
const LOOKS_LIKE: Readonly<Record<string, BreakoutEventType>> = {
  burn: 'blast',
  split: 'power',
  bell: 'power',
};

/** The view of Breakout's echo mode. */
export const ECHO_VIEW = echoView(ECHO, {
  blurb: msg('There are more balls than one paddle can reach. Your past selves take the rest.'),
  instructions: msg('Break all the glass. Move with the mouse or {left} {right}.'),
  touchInstructions: msg('Break all the glass. Move with a finger or the arrow buttons.'),
  starts: 'on-press',
  keys: { ...BREAKOUT_KEYS, press: { ...BREAKOUT_KEYS.press, label: msg('Begin') } },
  voice: ECHO_VOICE,
  legend: ECHO_LEGEND,
  locate: ({ paddle }) => ({ x: paddle.centre, y: PADDLE_Y }),
  backdrop(brush, { stage }) {
    drawScenery(brush, ECHO_STAGES.indexOf(stage) % SKY_COUNT);
    drawFixed(brush, stage.layout);
  },
  backdropKey: ({ stage }) => stage,
  actors(brush, shot) {
    drawPaddles(brush, shot);
    drawWaitingBalls(brush, shot);
  },
  foreground(brush, shot) {
    drawCircuits(brush, shot);
    drawPanes(brush, shot);
    if (shot.state.world.framesClear === 0) drawGuides(brush, shot);
    drawBalls(brush, shot);
    drawEffects(brush, { events: effectsOf(shot), calm: shot.calm }, CELL);
    drawCleared(brush, shot);
  },
  message({ world, tick, selves }) {
    const whole = world.breaks.filter((broken) => !isBroken(broken, tick)).length;
    return t('You are self {self}. {count, plural, one {# pane is} other {# panes are}} left.', {
      self: selves.length,
      count: whole,
    });
  },
});

function drawBalls(brush: Brush, shot: EchoShot): void {
  const past = cached((back: number) => ballsOf(shot.past(back)));
  for (const ball of past(0)) drawFlyingBall(brush, ball, past, shot.blend);
}

function ballsOf({ stage, world, tick }: EchoState): Ball[] {
  return world.balls.map((ball) => {
    const { x, y } = placeOf(stage.layout, ball, phaseAt(tick));
    return new Ball(x, y, ball.dx, ball.dy);
  });
}

function effectsOf({ events, state, blend }: EchoShot): RecentEvent[] {
  const effects = events.map((event) => ({ ...event, type: LOOKS_LIKE[event.type] ?? event.type }));
  const { framesClear } = state.world;
  if (framesClear === 0 || state.outcome === 'won') return effects;
  // Hurried, so that the confetti has faded by the frame of the win.
  const age = (1.4 * (framesClear - 1 + blend)) / FRAMES_PER_SECOND;
  return [...effects, { type: 'clear', x: FIELD.width / 2, y: FIELD.height / 3, frame: 0, age }];
}
