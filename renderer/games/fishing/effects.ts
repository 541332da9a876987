import { clamp, TAU } from '../../../shared/engine/maths';
import type { RecentEvent } from '../../../shared/engine/scene';
import { FIELD } from '../../../shared/games/fishing/pond';
import { t } from '../../../shared/text/translate';
import { easeOut, progress } from '../../drawing/easing';
import { floatText } from '../../drawing/floating-text';
import { at, disc, faintly, fill, ring } from '../../drawing/paint';
import { diceFor } from '../../drawing/event-dice';
import { font } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';
import { drawBubble } from './scenery/ambience';
import { INK } from './scenery/shore';

const GOLD = '#ffe08a';
const FOAM = '#dcfbff';
const ROSE = '#ffb3bd';

/** A four-pointed star around the origin. */
export const SPARKLE = 'M0 -6Q1 -1 6 0Q1 1 0 6Q-1 1 -6 0Q-1 -1 0 -6Z';

/** What is shown for an event: words, which are always there, and motion, which is not if calm. */
interface Effect {
  words?(brush: Brush, event: RecentEvent): void;
  motion?(brush: Brush, event: RecentEvent): void;
}

const EFFECTS: Readonly<Record<string, Effect>> = {
  strike: {
    words: (brush, event) =>
      // Translators: A fish was hooked with good timing, which multiplies its points.
      say(brush, event, t('Strike ×{times}', { times: event.value ?? 1 }), 26, GOLD),
    motion(brush, event) {
      ripple(brush, event, 64, GOLD);
      bubbles(brush, event, 10);
    },
  },
  snag: {
    words: (brush, event) =>
      // Translators: A fish was hooked by chance.
      say(brush, event, t('Snagged ×{times}', { times: event.value ?? 1 }), 21, FOAM),
    motion: (brush, event) => bubbles(brush, event, 6),
  },
  miss: {
    // Translators: The player’s try caught nothing.
    words: (brush, event) => event.mark && say(brush, event, t('Missed'), 19, FOAM),
    motion: (brush, event) => ripple(brush, event, 26, FOAM),
  },
  splash: { motion: splash },
  land: {
    words: (brush, event) => say(brush, event, `+${event.value}`, 34, GOLD),
    motion: sparkles,
  },
  bait: { motion: (brush, event) => ripple(brush, event, 30, ROSE) },
  nibble: { motion: (brush, event) => bubbles(brush, event, 1) },
  stolen: {
    words: (brush, event) => say(brush, event, t('Bait stolen'), 21, ROSE),
    motion: (brush, event) => bubbles(brush, event, 6),
  },
  arrive: { motion: (brush, event) => bubbles(brush, event, 7) },
  run: { motion: (brush, event) => bubbles(brush, event, 8) },
  dive: { motion: (brush, event) => bubbles(brush, event, 8) },
  thrash: { motion: (brush, event) => ripple(brush, event, 70, FOAM) },
  snap: {
    words: (brush, event) => say(brush, event, t('The line snapped'), 23, ROSE),
    motion: (brush, event) => ripple(brush, event, 80, ROSE),
  },
  thrown: {
    // Translators: The fishing line was too loose.
    words: (brush, event) => say(brush, event, t('Too slack'), 23, ROSE),
    motion: (brush, event) => bubbles(brush, event, 10),
  },
  shadow: { motion: (brush, event) => ripple(brush, event, 110, GOLD) },
  emerge: { motion: sparkles },
};

/** Draws the splashes, sparkles and words of what has just happened. */
export function drawEffects(brush: Brush, { events, calm }: Shot): void {
  if (!calm) for (const event of events) EFFECTS[event.type]?.motion?.(brush, event);
  for (const event of events) EFFECTS[event.type]?.words?.(brush, event);
}

// Words stand beside the line, clear of the fish on it, and inside the field.
function say(brush: Brush, event: RecentEvent, text: string, size: number, colour: string): void {
  brush.font = font(size, 700);
  const aside = (event.x > FIELD.width * 0.75 ? -1 : 1) * (34 + brush.measureText(text).width / 2);
  const place = { x: event.x + aside, y: clamp(event.y, size * 2.6, FIELD.height) };
  floatText(brush, { ...event, ...place }, text, {
    size,
    colour,
    outline: INK,
    seconds: 1.3,
    fieldWidth: FIELD.width,
  });
}

function ripple(brush: Brush, { x, y, age }: RecentEvent, reach: number, colour: string): void {
  const share = progress(age, 0.5);
  faintly(brush, 1 - share, () =>
    ring(brush, x, y, 6 + reach * easeOut(share), colour, 4 - 3 * share),
  );
}

function bubbles(brush: Brush, event: RecentEvent, count: number): void {
  const [dice, share] = [diceFor(event), progress(event.age, 0.9)];
  faintly(brush, (1 - share) * 2, () => {
    for (let index = 0; index < count; index++) {
      const [angle, reach] = [dice.between(0, TAU), dice.between(10, 40) * easeOut(share)];
      const y = event.y + Math.sin(angle) * reach * 0.5 - 20 * share;
      drawBubble(brush, event.x + Math.cos(angle) * reach, y, dice.between(2, 5));
    }
  });
}

function splash(brush: Brush, event: RecentEvent): void {
  const [dice, { x, y, age }] = [diceFor(event), event];
  const share = progress(age, 1.1);
  faintly(brush, 1 - share, () =>
    at(brush, x, y - 1, () => ring(brush, 0, 0, 14 + 70 * easeOut(share), FOAM, 6), 1, 0.1),
  );
  for (let drop = 0; drop < 22; drop++) {
    const flown = age - dice.between(0, 0.35);
    const [across, up, radius] = [
      dice.between(-95, 95),
      dice.between(110, 250),
      dice.between(1.2, 3.2),
    ];
    const height = up * flown - 330 * flown * flown;
    if (flown > 0 && height > 0) disc(brush, x + across * (flown + 0.12), y - height, radius, FOAM);
  }
}

function sparkles(brush: Brush, event: RecentEvent): void {
  const [dice, share] = [diceFor(event), progress(event.age, 0.9)];
  if (share >= 1) return;
  ripple(brush, event, 50, GOLD);
  // They start from all along the fish that has just vanished.
  for (let index = 0; index < 20; index++) {
    const [angle, reach] = [dice.between(0, TAU), dice.between(14, 60) * easeOut(share)];
    const [x, y] = [
      event.x + Math.cos(angle) * reach,
      event.y + dice.between(0, 90) + Math.sin(angle) * reach,
    ];
    const colour = dice.pick([GOLD, '#ffffff', ROSE]);
    at(
      brush,
      x,
      y - 30 * share,
      () => fill(brush, SPARKLE, colour),
      dice.between(0.7, 1.7) * (1 - share),
    );
  }
}
