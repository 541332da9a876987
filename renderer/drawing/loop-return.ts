import type { Size } from '../../shared/engine/geometry';
import { TAU } from '../../shared/engine/maths';
import type { Brush } from './brush';
import { easeInOut, easeOut, progress } from './easing';
import { at, disc, fade, faintly, ring, stroke } from './paint';
import { drawBadge, selfColour } from './selves';

/** Time runs back for this share of a return. In the rest, the new self is announced. */
export const REWIND_SHARE = 0.68;

const VEIL = '#0b1030';
const HOURS = 12;

/** How much of the last loop is still to be undone, from 1 to 0, at a share of the return. */
export function loopLeft(share: number): number {
  return 1 - easeInOut(progress(share, REWIND_SHARE));
}

/** The dial that runs backwards over the field, and turns into the badge of the self at `index`. */
export function drawReturn(
  brush: Brush,
  field: Size,
  share: number,
  index: number,
  calm: boolean,
): void {
  const radius = field.height / 6;
  const arrived = progress(share - REWIND_SHARE, 1 - REWIND_SHARE);
  const strength = Math.min(progress(share, 0.08), 1 - arrived ** 3);
  brush.fillStyle = fade(VEIL, 0.34 * strength * (1 - arrived));
  brush.fillRect(0, 0, field.width, field.height);
  at(brush, field.width / 2, field.height / 2, () => {
    faintly(brush, strength * (1 - arrived), () => drawDial(brush, radius, loopLeft(share), index));
    if (arrived === 0) return;
    const colour = selfColour(index);
    const reach = radius + easeOut(arrived) * field.width * 0.5;
    if (!calm) faintly(brush, 1 - arrived, () => ring(brush, 0, 0, reach, colour, radius / 16));
    const size = radius * 0.55 * (calm ? 1 : 0.6 + 0.4 * easeOut(progress(arrived, 0.4)));
    faintly(brush, strength, () => drawBadge(brush, 0, 0, index, { live: true, radius: size }));
  });
}

function drawDial(brush: Brush, radius: number, left: number, index: number): void {
  const colour = selfColour(index - 1);
  const angle = (left - 0.25) * TAU;
  disc(brush, 0, 0, radius, fade(VEIL, 0.4));
  ring(brush, 0, 0, radius, fade('#ffffff', 0.3), radius / 40);
  const hours = new Path2D();
  for (let hour = 0; hour < HOURS; hour++) spoke(hours, (hour / HOURS) * TAU, 0.78, 0.88, radius);
  stroke(brush, hours, fade('#ffffff', 0.6), radius / 36);
  const sweep = new Path2D();
  sweep.arc(0, 0, radius, -0.25 * TAU, angle);
  spoke(sweep, angle, 0, 0.7, radius);
  stroke(brush, sweep, colour, radius / 12);
}

function spoke(path: Path2D, angle: number, from: number, to: number, radius: number): void {
  const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
  path.moveTo(x * from, y * from);
  path.lineTo(x * to, y * to);
}
