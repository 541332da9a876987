import { isSolved } from '../../../../shared/games/boxball/echo/contraption';
import type { Loss } from '../../../../shared/games/boxball/echo/forecast';
import { ECHO, type BoxballEchoState } from '../../../../shared/games/boxball/echo/mode';
import { DROP_Y, FIELD } from '../../../../shared/games/boxball/echo/parts';
import { msg, t } from '../../../../shared/text/translate';
import { echoView } from '../../echo-view';
import { paintSurround } from '../surround';
import { paintBackdrop } from './backdrop';
import { drawEffects } from './effects';
import { drawGuides, drawLosses, outlookOf } from './guides';
import { ECHO_LEGEND } from './legend';
import { drawBackParts, drawPockets } from './parts';
import { drawBalls, drawClaws } from './selves';
import { drawSign } from './signs';
import { ECHO_VOICE } from './voice';

/** The view of Boxball's `echo`. */
export const ECHO_VIEW = echoView(ECHO, {
  blurb: msg('You have one ball in each loop, and these machines need more than one.'),
  instructions: msg('Fill every crate. Click to drop your ball, or use the arrows and {press}.'),
  touchInstructions: msg('Fill every crate. Aim with the arrows, or tap to drop your ball.'),
  starts: 'on-move',
  keys: {
    press: { label: msg('Drop the ball'), codes: ['Space'], tapped: true },
    'aim-left': { label: msg('Aim left'), codes: ['ArrowLeft', 'KeyA'] },
    'aim-right': { label: msg('Aim right'), codes: ['ArrowRight', 'KeyD'] },
  },
  voice: ECHO_VOICE,
  legend: ECHO_LEGEND,
  surround: (brush, room) => paintSurround(brush, room, FIELD.width),
  backdrop: paintBackdrop,
  backdropKey: ({ stage }) => stage,
  actors(brush, shot) {
    drawBackParts(brush, shot);
    if (!shot.encore) drawGuides(brush, shot.state);
    drawBalls(brush, shot);
    drawPockets(brush, shot);
    drawClaws(brush, shot);
  },
  foreground(brush, shot) {
    const { state } = shot;
    const losses = shot.encore ? [] : lossesIn(state);
    drawSign(brush, messageOf(state, losses), losses.length > 0);
    drawLosses(brush, state, losses);
    drawEffects(brush, shot);
  },
  fieldText: ({ state }) => messageOf(state, lossesIn(state)),
  message: (state) => messageOf(state, lossesIn(state)),
  echo: { movableDrops: true },
  locate: ({ x }) => ({ x, y: DROP_Y }),
});

function lossesIn(state: BoxballEchoState): readonly Loss[] {
  return outlookOf(state)?.losses ?? [];
}

function messageOf(state: BoxballEchoState, [loss]: readonly Loss[]): string {
  if (isSolved(state.world)) return t('You got it in, all of you!');
  if (!loss) return t(state.stage.lesson);
  return t('If you drop now, the ball of echo {echo} will miss the marked place.', {
    echo: loss.self + 1,
  });
}
