import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import type { Rect } from '../../../shared/engine/geometry';
import { COURT, FIELD } from '../../../shared/games/breakout/court';
import { POWER_SPECS, type Power } from '../../../shared/games/breakout/power';
import { COMBO_FRAMES, comboMultiplier } from '../../../shared/games/breakout/scoring';
import { hasPower, type BreakoutState } from '../../../shared/games/breakout/state';
import { orb } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { cached } from '../../drawing/cached';
import { lettering } from './lettering';
import { shade } from './palette';
import { POWER_LOOKS } from './power-looks';
import { paintSign } from './power-ups';

const Y = FIELD.height - 11;
const SLOT_WIDTH = 62;
const BAR_WIDTH = 30;
const BAR_HEIGHT = 4;
const SIGN_SCALE = 0.85;
const SPARE_X = 6.5;
const SPARE_GAP = 13;
const STRIP = { x: 0, y: Y - 14, width: FIELD.width, height: 28 };
const MULTIPLIER = lettering(15, shade('yellow', 70), 800);

const sign = cached(
  (power: Power) =>
    new Sprite({ width: 24, height: 18 }, (brush) => {
      brush.scale(SIGN_SCALE, SIGN_SCALE);
      paintSign(brush, power, shade(POWER_LOOKS[power].tint, 76));
    }),
);

const SPARE_BALL = new Sprite({ width: 12, height: 12 }, (brush) =>
  orb(brush, 0, 0, 6, ['#fff', '#fff', shade('cyan', 75), shade('cyan', 60, 0)]),
);

/** Draws the spare balls in the left wall, and the time that each power-up and the combo has left. */
export function drawGauges(brush: Brush, { state }: Shot<BreakoutState>): void {
  for (let spare = 0; spare < state.lives - 1; spare++) {
    SPARE_BALL.draw(brush, SPARE_X, Y - spare * SPARE_GAP);
  }
  state.powers.forEach(({ power, until }, slot) => {
    const x = COURT.x + 18 + slot * SLOT_WIDTH;
    const left = (until - state.clock) / (POWER_SPECS[power].seconds * FRAMES_PER_SECOND);
    sign(power).draw(brush, x, Y);
    drawBar(brush, x + 13, left, shade(POWER_LOOKS[power].tint, 68));
  });
  const multiplier = comboMultiplier(state.combo);
  if (multiplier === 1) return;
  const x = COURT.x + COURT.width - SLOT_WIDTH + 8;
  MULTIPLIER(brush, `×${multiplier}`, x, Y);
  const left = hasPower(state, 'streak') ? 1 : Math.max(0, 1 - state.drought / COMBO_FRAMES);
  drawBar(brush, x + 13, left, shade('yellow', 68));
}

/** Where bars are running down. */
export function gaugeAreas({ state }: Shot<BreakoutState>): Rect[] {
  return state.powers.length > 0 || comboMultiplier(state.combo) > 1 ? [STRIP] : [];
}

function drawBar(brush: Brush, x: number, share: number, colour: string): void {
  brush.fillStyle = '#ffffff30';
  brush.fillRect(x, Y - BAR_HEIGHT / 2, BAR_WIDTH, BAR_HEIGHT);
  brush.fillStyle = colour;
  brush.fillRect(x, Y - BAR_HEIGHT / 2, BAR_WIDTH * share, BAR_HEIGHT);
}
