import { lerp, TAU } from '../../../../shared/engine/maths';
import type { RecentEvent } from '../../../../shared/engine/scene';
import { easeOut } from '../../../drawing/easing';
import { fade, ring } from '../../../drawing/paint';
import { diceFor } from '../../../drawing/event-dice';
import type { Brush, Shot } from '../../game-view';
import { centreOf, INK, twinkle } from '../chart';
import { RUNE } from './crate-art';
import { FROST } from './tile-art';
import { settlingOf, type EchoState } from './framing';

const BURSTS: Readonly<Record<string, { colour: string; reach: number; sparks: number }>> = {
  catch: { colour: INK.gold, reach: 80, sparks: 16 },
  crack: { colour: FROST, reach: 40, sparks: 9 },
  'push-stone': { colour: RUNE, reach: 50, sparks: 7 },
  plate: { colour: INK.starlight, reach: 46, sparks: 0 },
  hourglass: { colour: FROST, reach: 160, sparks: 0 },
};

/** What this turn's events leave on the chart. All of it is gone when the turn has settled. */
export function drawEffects(brush: Brush, shot: Shot<EchoState>): void {
  const share = settlingOf(shot);
  if (share === 0 || share === 1) return;
  for (const event of shot.events) drawBurst(brush, event, share, shot.calm);
}

function drawBurst(brush: Brush, event: RecentEvent, share: number, calm: boolean): void {
  const burst = BURSTS[event.type];
  if (!burst) return;
  const { x, y } = centreOf(event);
  const reach = lerp(20, burst.reach, easeOut(share));
  ring(brush, x, y, reach, fade(burst.colour, 1 - share), lerp(6, 1, share));
  const dice = diceFor(event);
  for (let spark = 0; spark < burst.sparks && !calm; spark++) {
    const angle = ((spark + dice.next()) / burst.sparks) * TAU;
    const out = reach * dice.between(0.6, 1.3);
    brush.fillStyle = dice.pick([burst.colour, INK.starlight]);
    const place = { x: x + Math.cos(angle) * out, y: y + Math.sin(angle) * out };
    twinkle(brush, place, dice.between(8, 15) * (1 - share));
  }
}
