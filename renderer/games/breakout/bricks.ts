import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { rectAround, type Rect } from '../../../shared/engine/geometry';
import type { Brick } from '../../../shared/games/breakout/brick';
import { LAYING_FRAMES } from '../../../shared/games/breakout/rules';
import type { BreakoutState } from '../../../shared/games/breakout/state';
import { easeOut, progress } from '../../drawing/easing';
import { faintly } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { brickSprite } from './brick-art';

const LAY_SECONDS = 0.3;
const LAY_FIRST_SECONDS = 0.3;
const LAY_SECONDS_PER_UNIT = 0.0005;
const LAY_DROP_UNITS = 24;

// Room for a brick's halo.
const MARGIN = 9;

/** Draws the bricks that stand still. They are part of the backdrop, and cost nothing between hits. */
export function drawFixedBricks(brush: Brush, { bricks, clock }: BreakoutState): void {
  if (clock < 0) return;
  const fixed = bricks.list().filter(({ swing }) => !swing);
  Sprite.stampEach(
    brush,
    fixed.map((brick) => ({ sprite: brickSprite(brick), ...brick.centreAt(clock) })),
  );
}

/** Draws the moving bricks, and a new level's bricks as they drop into place. */
export function drawMovingBricks(brush: Brush, { state, blend, calm }: Shot<BreakoutState>): void {
  const clock = state.clock - 1 + blend;
  const laidFor = (clock + LAYING_FRAMES) / FRAMES_PER_SECOND - LAY_FIRST_SECONDS;
  for (const brick of state.clock < 0 ? state.bricks.list() : swinging(state)) {
    const { x, y } = brick.centreAt(clock);
    const laid = easeOut(progress(laidFor - (x + y) * LAY_SECONDS_PER_UNIT, LAY_SECONDS));
    const drop = calm ? 0 : (1 - laid) * LAY_DROP_UNITS;
    if (laid > 0) faintly(brush, laid, () => brickSprite(brick).draw(brush, x, y - drop));
  }
}

/** Where bricks swing, and where any have come, gone or changed since `before`. */
export function brickAreas({ state, blend }: Shot<BreakoutState>, before: BreakoutState): Rect[] {
  const changed = [...before.bricks.notIn(state.bricks), ...state.bricks.notIn(before.bricks)];
  return [...changed, ...swinging(state)].map((brick) =>
    rectAround(
      brick.centreAt(state.clock - 1 + blend),
      brick.width / 2 + MARGIN,
      brick.height / 2 + MARGIN,
    ),
  );
}

function swinging({ bricks }: BreakoutState): Brick[] {
  return bricks.list(({ kind }) => kind === 'moving').filter(({ swing }) => swing !== null);
}
