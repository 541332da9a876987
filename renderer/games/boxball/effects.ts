import { TAU } from '../../../shared/engine/maths';
import type { RecentEvent } from '../../../shared/engine/scene';
import { AREA } from '../../../shared/games/boxball/area';
import { BALL_RADIUS } from '../../../shared/games/boxball/ball';
import { PEG_KINDS } from '../../../shared/games/boxball/obstacles';
import { multiplier } from '../../../shared/games/boxball/points';
import type { BoxballState } from '../../../shared/games/boxball/state';
import { t } from '../../../shared/text/translate';
import { easeOut, progress } from '../../drawing/easing';
import { floatText, type FloatStyle } from '../../drawing/floating-text';
import { diceFor } from '../../drawing/event-dice';
import type { Brush, Shot } from '../game-view';
import { drawConfetti } from './confetti';
import { CRATE_HEIGHT } from './crate';
import { traceDisc, fillTraced, PAPER, traceLine, strokeTraced } from './paper';

const POINTS: FloatStyle = { size: 22, colour: PAPER.gold, outline: PAPER.ink, seconds: 1.1 };
const REMARK: FloatStyle = { size: 12, colour: PAPER.cream, outline: PAPER.ink, seconds: 1.1 };

/** What each recent event leaves in the air. */
export function drawEffects(brush: Brush, { events, calm }: Shot<BoxballState>): void {
  for (const event of events) {
    const { type, value = 0 } = event;
    const overCrate = AREA.height - CRATE_HEIGHT;
    if (type === 'catch') {
      if (!calm) drawConfetti(brush, { ...event, y: overCrate }, 22 + 8 * multiplier(value));
      if (value > 1)
        // Translators: Balls caught one after another.
        say(brush, { ...event, y: overCrate - 4 }, t('{count} in a row', { count: value }), REMARK);
    } else if (type === 'points') say(brush, { ...event, y: overCrate - 24 }, `+${value}`, POINTS);
    // Translators: The player tried to drop a ball from too low.
    else if (type === 'too-low') say(brush, event, t('Above the line!'), REMARK);
    else if (type === 'miss') drawMiss(brush, event, calm);
    else if (calm) continue;
    else if (type === 'cleared') drawConfetti(brush, event, 110);
    else if (type === 'drop') drawRipple(brush, event, BALL_RADIUS);
    else if (type === 'plank') drawRipple(brush, event, 2);
    else if (type === 'pin' || type === 'coconut' || type === 'drum') {
      drawRipple(brush, event, PEG_KINDS[type].radius);
    }
  }
}

function say(brush: Brush, event: RecentEvent, text: string, style: FloatStyle): void {
  floatText(brush, event, text, { ...style, fieldWidth: AREA.width });
}

// A puff of dust, and a cross that shows where the ball came down.
function drawMiss(brush: Brush, event: RecentEvent, calm: boolean): void {
  const { x, age } = event;
  const y = AREA.height - BALL_RADIUS;
  const puff = calm ? 1 : progress(age, 0.45);
  const dice = diceFor(event);
  fillTraced(brush, 'rgb(255 244 220 / 0.8)', () => {
    for (let cloud = 0; cloud < 7; cloud++) {
      const [dx, dy] = [(cloud - 3) * 9, dice.between(-22, 2)];
      traceDisc(
        brush,
        x + dx * easeOut(puff),
        y + dy * easeOut(puff),
        dice.between(6, 10) * (1 - puff),
      );
    }
  });
  const arm = 5 * Math.min(1, (1 - progress(age, 1.3)) * 5);
  const traceCross = (): void => {
    traceLine(brush, x - arm, y - arm, x + arm, y + arm);
    traceLine(brush, x + arm, y - arm, x - arm, y + arm);
  };
  if (arm === 0) return;
  strokeTraced(brush, PAPER.cream, arm * 1.2, traceCross);
  strokeTraced(brush, PAPER.darkRed, arm * 0.6, traceCross);
}

/** Rays that spread from the rim of something that was knocked. */
export function drawRipple(brush: Brush, { x, y, age }: RecentEvent, radius: number): void {
  const share = progress(age, 0.35);
  if (share >= 1) return;
  const [inner, outer] = [radius + 2 + 11 * share, radius + 4 + 9 * easeOut(share)];
  strokeTraced(brush, PAPER.cream, 2.2 * (1 - share), () => {
    for (let ray = 0; ray < 10; ray++) {
      const [dx, dy] = [Math.cos((ray * TAU) / 10), Math.sin((ray * TAU) / 10)];
      traceLine(brush, x + dx * inner, y + dy * inner, x + dx * outer, y + dy * outer);
    }
  });
}
