import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { LAYING_FRAMES } from '../../../shared/games/breakout/rules';
import type { BreakoutState } from '../../../shared/games/breakout/state';
import { easeOut, progress } from '../../drawing/easing';
import { faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { brickSprite } from './brick-art';

const LAY_SECONDS = 0.3;
const LAY_FIRST_SECONDS = 0.3;
const LAY_SECONDS_PER_UNIT = 0.0005;
const LAY_DROP_UNITS = 24;

/** Draws the bricks that stand still. They are part of the backdrop, and cost nothing between hits. */
export function drawFixedBricks(brush: Brush, { bricks, clock }: BreakoutState): void {
  if (clock < 0) return;
  for (const brick of bricks.list(({ swing }) => !swing)) {
    const { x, y } = brick.centreAt(clock);
    brickSprite(brick).stamp(brush, x, y);
  }
}

/** Draws the moving bricks, and a new level's bricks as they drop into place. */
export function drawMovingBricks(brush: Brush, { state, blend, calm }: Shot<BreakoutState>): void {
  const clock = state.clock - 1 + blend;
  const laidFor = (clock + LAYING_FRAMES) / FRAMES_PER_SECOND - LAY_FIRST_SECONDS;
  for (const brick of state.bricks.list(({ swing }) => swing !== null || state.clock < 0)) {
    const { x, y } = brick.centreAt(clock);
    const laid = easeOut(progress(laidFor - (x + y) * LAY_SECONDS_PER_UNIT, LAY_SECONDS));
    const drop = calm ? 0 : (1 - laid) * LAY_DROP_UNITS;
    if (laid > 0) faintly(brush, laid, () => brickSprite(brick).draw(brush, x, y - drop));
  }
}
