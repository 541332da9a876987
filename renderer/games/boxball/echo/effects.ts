import type { RecentEvent } from '../../../../shared/engine/scene';
import { easeOut, progress } from '../../../drawing/easing';
import { diceFor } from '../../../drawing/event-dice';
import type { Brush, Shot } from '../../game-view';
import { drawConfetti } from '../confetti';
import { drawRipple } from '../effects';
import { traceDisc, fillTraced } from '../paper';

const RIPPLE_RADII: Readonly<Record<string, number>> = { drop: 10, plank: 2, bell: 20, target: 18 };
const PUFFS = ['miss', 'cannon-out', 'hat', 'hat-out'];

/** What each recent event leaves in the air. */
export function drawEffects(brush: Brush, { events, calm }: Shot): void {
  for (const event of calm ? [] : events) {
    const radius = RIPPLE_RADII[event.type];
    if (radius !== undefined) drawRipple(brush, event, radius);
    else if (event.type === 'crate') drawConfetti(brush, event, 40);
    else if (PUFFS.includes(event.type))
      drawPuff(brush, event, event.type === 'cannon-out' ? 2 : 1);
  }
}

function drawPuff(brush: Brush, event: RecentEvent, size: number): void {
  const share = progress(event.age, 0.4 * size);
  if (share >= 1) return;
  const dice = diceFor(event);
  const reach = 22 * size * easeOut(share);
  fillTraced(brush, 'rgb(255 244 220 / 0.8)', () => {
    for (let cloud = 0; cloud < 7; cloud++) {
      const [x, y] = [
        event.x + dice.between(-1, 1) * reach,
        event.y + dice.between(-1, 0.3) * reach,
      ];
      traceDisc(brush, x, y, dice.between(3, 7) * size * (1 - share));
    }
  });
}
