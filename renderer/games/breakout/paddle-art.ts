import { rectAround, type Rect } from '../../../shared/engine/geometry';
import { lerp } from '../../../shared/engine/maths';
import type { Tint } from '../../../shared/games/breakout/brick';
import { GUN_INSET } from '../../../shared/games/breakout/laser';
import { PADDLE_HEIGHT, PADDLE_TOP } from '../../../shared/games/breakout/paddle';
import { hasPower, type BreakoutState } from '../../../shared/games/breakout/state';
import { progress } from '../../drawing/easing';
import { downwards, fill, stroke, withHalo } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { cached } from '../../drawing/cached';
import { shade } from './palette';

const HALO = 12;
const CAP_WIDTH = 17;
const HALF = PADDLE_HEIGHT / 2;
const RECOIL_SECONDS = 0.2;
const RECOIL_UNITS = 4;

const hull = cached(
  (width: number) =>
    new Sprite({ width: width + 2 * HALO, height: PADDLE_HEIGHT + 2 * HALO }, (brush) =>
      paintHull(brush, width / 2),
    ),
);

const GUN = new Sprite({ width: 16, height: 20 }, (brush) => {
  fill(brush, 'M-5 6l2-7h6l2 7Z', '#dfe6f5');
  withHalo(brush, shade('red', 60), 4, () => stroke(brush, 'M0-5V2', shade('red', 68), 3));
});

/** Draws the paddle, which dips under each ball and wears the signs of its powers. */
export function drawPaddle(brush: Brush, shot: Shot<BreakoutState>): void {
  const { state, previous, blend } = shot;
  const { width } = state.paddle;
  const x = lerp(previous.paddle.centre, state.paddle.centre, blend);
  const top = PADDLE_TOP + recoil(shot);
  if (hasPower(state, 'laser')) {
    for (const side of [-1, 1]) GUN.draw(brush, x + side * (width / 2 - GUN_INSET), top - 4);
  }
  hull(width).draw(brush, x, top + HALF);
  const [left, span] = [x - width / 2 + HALF, width - 2 * HALF];
  if (hasPower(state, 'sticky')) drawFringe(brush, left, span, top, 'green');
  if (hasPower(state, 'frost')) drawFringe(brush, left, span, top + PADDLE_HEIGHT, 'cyan');
}

/** Where the paddle is, with all that it wears. */
export function paddleArea({ state, previous, blend }: Shot<BreakoutState>): Rect {
  const x = lerp(previous.paddle.centre, state.paddle.centre, blend);
  const margin = HALO + RECOIL_UNITS;
  return rectAround({ x, y: PADDLE_TOP + HALF }, state.paddle.width / 2 + margin, HALF + margin);
}

/** How far a paddle has dipped under its latest ball. */
export function recoil({ events, calm }: Pick<Shot, 'events' | 'calm'>): number {
  const hit = events.findLast(({ type }) => type === 'paddle');
  return hit && !calm ? RECOIL_UNITS * (1 - progress(hit.age, RECOIL_SECONDS)) ** 2 : 0;
}

function paintHull(brush: Brush, reach: number): void {
  const [end, seam] = [reach - HALF, reach - CAP_WIDTH];
  const round = (direction: number): string =>
    `a${HALF} ${HALF} 0 0 1 0 ${direction * PADDLE_HEIGHT}`;
  const pill = `M${-end} ${-HALF}H${end}${round(1)}H${-end}${round(-1)}Z`;
  const caps = downwards(
    brush,
    -HALF,
    HALF,
    [78, 58, 42].map((light) => shade('orange', light)),
  );
  withHalo(brush, shade('orange', 58, 0.9), HALO, () => fill(brush, pill, caps));
  const metal = downwards(brush, -HALF, HALF, ['#ffffff', '#cfd8ec', '#6b7696', '#98a3c0']);
  fill(brush, `M${-seam} ${-HALF}H${seam}V${HALF}H${-seam}Z`, metal);
  stroke(
    brush,
    `M${-seam} ${1 - HALF}V${HALF - 1}M${seam} ${1 - HALF}V${HALF - 1}`,
    '#1a1e38',
    1.5,
  );
  const slot = `M${9 - seam} 0.5H${seam - 9}`;
  stroke(brush, slot, '#141830', 5);
  withHalo(brush, shade('cyan', 60), 5, () => stroke(brush, slot, shade('cyan', 72), 2));
  stroke(brush, `M${-end} ${2 - HALF}H${end}`, '#ffffff90', 1.2);
}

// Glue drips from the top edge, and icicles hang from the bottom one.
function drawFringe(brush: Brush, left: number, span: number, y: number, tint: Tint): void {
  const teeth = Math.round(span / 10);
  brush.fillStyle = shade(tint, 72);
  brush.beginPath();
  brush.moveTo(left, y - 2);
  for (let tooth = 0; tooth < teeth; tooth++) {
    brush.lineTo(left + ((tooth + 0.5) * span) / teeth, y + (tooth % 2 === 0 ? 8 : 5));
    brush.lineTo(left + ((tooth + 1) * span) / teeth, y + 1);
  }
  brush.lineTo(left + span, y - 2);
  brush.fill();
}
