import { TAU } from '../../../shared/engine/maths';
import type { RecentEvent } from '../../../shared/engine/scene';
import { progress } from '../../drawing/easing';
import { diceFor } from '../../drawing/event-dice';
import type { Brush } from '../game-view';
import { FESTIVE, fillTraced, traceCorners } from './paper';

const LIFE_SECONDS = 1.4;

/** Scraps of paper thrown up from an event. More pieces fly wider and further. */
export function drawConfetti(brush: Brush, event: RecentEvent, pieces: number): void {
  const { age } = event;
  const size = 3.2 * Math.min(1, (1 - progress(age, LIFE_SECONDS)) * 4, age * 30);
  // Paper loses its speed quickly, and then sinks.
  const thrown = 1 - Math.exp(-age * 5);
  const sunk = 40 * age * age;
  const dice = diceFor(event);
  for (let piece = 0; piece < pieces; piece++) {
    const angle = dice.between(-1, 1) * (0.4 + pieces / 110);
    const reach = dice.between(30, 110 + pieces) * thrown;
    const spin = dice.between(0, TAU) + age * dice.between(5, 12);
    const x = event.x + Math.sin(angle) * reach + 3 * Math.sin(spin);
    const y = event.y - Math.cos(angle) * reach + sunk;
    fillTraced(brush, dice.pick(FESTIVE), () => traceScrap(brush, x, y, size, spin));
  }
}

// A rectangle that turns, and narrows as it tumbles edge-on.
function traceScrap(brush: Brush, x: number, y: number, size: number, spin: number): void {
  const [dx, dy] = [size * Math.cos(spin), size * Math.sin(spin)];
  const flat = 0.7 * Math.cos(spin * 1.7);
  const [ex, ey] = [-dy * flat, dx * flat];
  traceCorners(
    brush,
    [x + dx + ex, y + dy + ey],
    [x + dx - ex, y + dy - ey],
    [x - dx - ex, y - dy - ey],
    [x - dx + ex, y - dy + ey],
  );
}
