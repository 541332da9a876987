import { rectAround, type Rect } from '../../../shared/engine/geometry';
import { CAPSULE_FALL_UNITS_PER_FRAME } from '../../../shared/games/breakout/capsules';
import { COURT } from '../../../shared/games/breakout/court';
import { BOLT_UNITS_PER_FRAME } from '../../../shared/games/breakout/laser';
import { POWER_SPECS, type Power } from '../../../shared/games/breakout/power';
import { hasPower, type BreakoutState } from '../../../shared/games/breakout/state';
import { NET } from '../../../shared/games/breakout/wall';
import { downwards, fill, stroke, withHalo } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { cached } from '../../drawing/cached';
import { INK, shade } from './palette';
import { POWER_LOOKS } from './power-looks';

// Good capsules are round and bright, bad ones spiked and dark: no colour is needed to tell them.
const PILL = 'M-8-12H8a12 12 0 0 1 0 24H-8a12 12 0 0 1 0-24Z';
const SPIKED =
  'M-19-13l10 2.5L0-14l9 3.5L19-13l-2.5 8L23 0l-6.5 5L19 13l-10-2.5L0 14l-9-3.5-10 2.5 2.5-8L-23 0l6.5-5Z';

const CAPSULE_SIZE = { width: 60, height: 42 };

/** A power-up as it falls. */
export const capsuleSprite = cached(
  (power: Power) => new Sprite(CAPSULE_SIZE, (brush) => paintCapsule(brush, power)),
);

const BOLT = new Sprite({ width: 14, height: 28 }, (brush) => {
  withHalo(brush, shade('red', 60), 5, () => stroke(brush, 'M0-7V7', shade('red', 65), 4));
  stroke(brush, 'M0-7V4', '#fff', 1.6);
});

const MESH = new Sprite({ width: COURT.width, height: 16 }, (brush) => {
  const [half, knots] = [COURT.width / 2, 68];
  const tooth = `l${half / knots} 7l${half / knots} -7`;
  stroke(brush, `M${-half} 0${tooth.repeat(knots)}`, shade('green', 60, 0.55), 1);
  withHalo(brush, shade('green', 55), 6, () =>
    stroke(brush, `M${-half} 0H${half}`, shade('green', 72), 2),
  );
});

/** Draws the falling capsules, the laser's bolts and the net. */
export function drawPowerUps(brush: Brush, { state, blend }: Shot<BreakoutState>): void {
  const lag = 1 - blend;
  if (hasPower(state, 'net')) MESH.draw(brush, COURT.x + COURT.width / 2, NET.y);
  for (const { x, y } of state.bolts) BOLT.draw(brush, x, y + lag * BOLT_UNITS_PER_FRAME);
  for (const { x, y, power } of state.capsules) {
    capsuleSprite(power).draw(brush, x, y - lag * CAPSULE_FALL_UNITS_PER_FRAME);
  }
}

/** Where the capsules and the smaller bolts are. */
export function powerUpAreas({ state }: Shot<BreakoutState>): Rect[] {
  const reach = CAPSULE_SIZE.width / 2 + 2;
  return [...state.capsules, ...state.bolts].map((place) => rectAround(place, reach));
}

/** Paints a power-up's sign around the origin. */
export function paintSign(brush: Brush, power: Power, colour: string): void {
  const { lines = '', solid = '' } = POWER_LOOKS[power];
  stroke(brush, lines, colour, 2.2);
  fill(brush, solid, colour);
}

function paintCapsule(brush: Brush, power: Power): void {
  const { tint } = POWER_LOOKS[power];
  const { good } = POWER_SPECS[power];
  const outline = good ? PILL : SPIKED;
  const shades = (good ? [88, 70, 58] : [20, 8]).map((light) => shade(tint, light));
  withHalo(brush, shade(tint, 58), 7, () => stroke(brush, outline, INK, 4));
  fill(brush, outline, downwards(brush, -12, 12, shades));
  stroke(brush, outline, good ? '#fff' : shade(tint, 62), 1.4);
  paintSign(brush, power, good ? INK : '#fff');
}
