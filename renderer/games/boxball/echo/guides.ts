import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import type { Point } from '../../../../shared/engine/geometry';
import { clamp } from '../../../../shared/engine/maths';
import {
  forecast,
  planOf,
  type Forecast,
  type Loss,
  type Plan,
} from '../../../../shared/games/boxball/echo/forecast';
import { mouthOf } from '../../../../shared/games/boxball/echo/cords';
import type { BoxballEchoState } from '../../../../shared/games/boxball/echo/mode';
import { DROP_Y, FIELD } from '../../../../shared/games/boxball/echo/parts';
import { faintly, turnedAt } from '../../../drawing/paint';
import { drawBadge, selfColour } from '../../../drawing/selves';
import type { Brush } from '../../game-view';
import { DOT } from '../balls';
import {
  traceDisc,
  fillTraced,
  writeCentred,
  PAPER,
  traceCorners,
  traceLine,
  strokeTraced,
} from '../paper';

const DOT_SPACING = 15;
const ROUTE_SPACING = 8;
const TAG_Y = DROP_Y + 24;

const plans = new WeakMap<BoxballEchoState['echoes'], Plan>();
const forecasts = new WeakMap<BoxballEchoState, Forecast>();

/** What would come of a drop now; null once the live self has let go, or the round is over. */
export function outlookOf(state: BoxballEchoState): Forecast | null {
  if (state.outcome !== 'playing' || state.selves.at(-1)?.dropped) return null;
  const known = forecasts.get(state) ?? forecast(state, cachedPlan(state));
  forecasts.set(state, known);
  return known;
}

/** While the player aims: the way that each echo's ball will go, and the start of their own. */
export function drawGuides(brush: Brush, state: BoxballEchoState): void {
  const outlook = outlookOf(state);
  if (!outlook) return;
  const { drops, frames } = cachedPlan(state);
  drops.forEach((drop, self) => {
    const route = spaced(
      frames.flatMap(({ balls }) => balls[self] ?? []),
      ROUTE_SPACING,
    );
    const dots = (radius: number) => (): void =>
      route.forEach(({ x, y }) => traceDisc(brush, x, y, radius));
    fillTraced(brush, 'rgb(58 34 56 / 0.85)', dots(2.4));
    fillTraced(brush, selfColour(self), dots(1.5));
    if (drop && drop.frame > state.tick)
      drawCountdown(brush, drop.x, self, drop.frame - state.tick);
  });
  const dots = spaced(outlook.guide, DOT_SPACING).slice(1);
  dots.forEach(({ x, y }, index) => {
    faintly(brush, (dots.length - index) / 3, () => DOT.draw(brush, x, y));
  });
}

/** A cross on each part that an echo's ball would miss, if the player dropped theirs now. */
export function drawLosses(brush: Brush, state: BoxballEchoState, losses: readonly Loss[]): void {
  for (const { self, part } of losses) {
    const { x, y } = part.kind === 'crate' ? mouthOf(part, state.world.cords) : part;
    turnedAt(brush, x, y - 4, 0, () => drawLoss(brush, self));
  }
}

/** An echo's number beside a cross, about the origin. */
export function drawLoss(brush: Brush, self: number): void {
  const plate = (): void => brush.roundRect(-25, -13, 50, 26, 13);
  fillTraced(brush, PAPER.darkRed, plate);
  strokeTraced(brush, PAPER.cream, 1.6, plate);
  drawBadge(brush, -12, 0, self, { radius: 10.5 });
  strokeTraced(brush, PAPER.cream, 3, () => {
    traceLine(brush, 6, -5, 16, 5);
    traceLine(brush, 16, -5, 6, 5);
  });
}

function cachedPlan({ stage, echoes }: BoxballEchoState): Plan {
  const plan = plans.get(echoes) ?? planOf(stage, echoes);
  plans.set(echoes, plan);
  return plan;
}

// A tag under the place where an echo will let go, with the seconds until then.
function drawCountdown(brush: Brush, x: number, self: number, frames: number): void {
  turnedAt(brush, clamp(x, 18, FIELD.width - 18), TAG_Y, 0, () => {
    const tag = (): void => {
      brush.roundRect(-18, -9, 36, 18, 5);
      traceCorners(brush, [-5, 8], [5, 8], [0, 14]);
    };
    strokeTraced(brush, PAPER.ink, 2.4, tag);
    fillTraced(brush, selfColour(self), tag);
    brush.fillStyle = PAPER.ink;
    writeCentred(brush, (frames / FRAMES_PER_SECOND).toFixed(1), 0, 0.8, 14);
  });
}

// So that dots lie evenly, however fast the ball goes and however long it waits or goes round.
function spaced(path: readonly Point[], units: number): Point[] {
  const kept: Point[] = [];
  for (const point of path) {
    const isClear = ({ x, y }: Point): boolean =>
      (point.x - x) ** 2 + (point.y - y) ** 2 >= units ** 2;
    if (kept.findLast((other) => !isClear(other)) === undefined) kept.push(point);
  }
  return kept;
}
