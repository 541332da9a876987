import { itemAt } from '../../../../shared/engine/item-at';
import { TAU } from '../../../../shared/engine/maths';
import { CELL } from '../../../../shared/games/breakout/court';
import { reaches } from '../../../../shared/games/breakout/echo/flight';
import {
  BEAT_FRAMES,
  centreOf,
  FLOOR_ROW,
  TILE_UNITS,
  xOf,
} from '../../../../shared/games/breakout/echo/grid';
import { fixtureAt, placed, type Layout } from '../../../../shared/games/breakout/echo/layout';
import { columnOf } from '../../../../shared/games/breakout/echo/mode';
import { BELL_FRAMES, isLifted } from '../../../../shared/games/breakout/echo/world';
import { cached } from '../../../drawing/cached';
import { at, faintly, stroke } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { PLAIN } from '../balls';
import { shade } from '../palette';
import {
  beamSprite,
  bellSprites,
  circuitTint,
  CRADLE,
  emitterSprite,
  plateSprites,
  POST,
  PRISM,
  STEEL,
} from './fixture-art';
import { momentOf, type EchoShot } from './moment';

const PLATE_Y = 496;
const POST_Y = 471;
const LIFTED_OPACITY = 0.13;
const SWING_RADIANS = 0.4;

const beamsOf = cached(({ rows }: Layout) => placed(rows, 'beam'));
const bellsOf = cached(({ rows }: Layout) => placed(rows, 'bell'));

/** Draws what never changes in a stage: steel, posts, prisms and cradles. */
export function drawFixed(brush: Brush, { rows, cradles }: Layout): void {
  for (const tile of placed(rows, 'steel')) {
    const { x, y } = centreOf(tile);
    if (tile.row === FLOOR_ROW) {
      POST.draw(brush, x, POST_Y);
      continue;
    }
    for (const half of [-0.5, 0.5]) STEEL.stamp(brush, x, y + half * CELL.height);
  }
  for (const { x, y } of placed(rows, 'prism').map(centreOf)) PRISM.draw(brush, x, y);
  for (const { x, y } of cradles.map(centreOf)) CRADLE.draw(brush, x, y);
}

/** Draws the beams, and the plates and bells that lift them. */
export function drawCircuits(brush: Brush, shot: EchoShot): void {
  const { stage, world, selves, tick } = shot.state;
  const { layout } = stage;
  const paddles = selves.map(columnOf);
  for (const beam of beamsOf(layout)) {
    const { circuit, column, row } = beam;
    const { x, y } = centreOf(beam);
    const lifted = isLifted(layout, world, paddles, circuit, tick);
    faintly(brush, lifted ? LIFTED_OPACITY : 1, () => beamSprite(circuit).draw(brush, x, y));
    for (const side of [-1, 1]) {
      const beside = fixtureAt(layout, column + side, row);
      if (beside.kind === 'beam' && beside.circuit === circuit) continue;
      emitterSprite(circuit).draw(brush, x + side * (TILE_UNITS / 2 - 8), y);
    }
  }
  for (const { circuit, column } of layout.plates) {
    const pressed = paddles.some((paddle) => reaches(paddle, column));
    plateSprites(circuit)[pressed ? 'lit' : 'resting'].draw(brush, xOf(column), PLATE_Y);
  }
  for (const bell of bellsOf(layout)) {
    const { x, y } = centreOf(bell);
    const left = Math.max(0, itemAt(world.ringing, bell.circuit) - momentOf(shot)) / BELL_FRAMES;
    drawTimer(brush, x, y, left, shade(circuitTint(bell.circuit), 75));
    at(brush, x, y, () => {
      if (!shot.calm) brush.rotate(SWING_RADIANS * left * Math.sin(left * 5 * TAU));
      bellSprites(bell.circuit)[left > 0 ? 'lit' : 'resting'].draw(brush, 0, 0);
    });
  }
}

/** Draws each ball that is still in its cradle, with the time that it has left there. */
export function drawWaitingBalls(brush: Brush, shot: EchoShot): void {
  const { stage, tick } = shot.state;
  for (const cradle of stage.layout.cradles) {
    const drops = cradle.beat * BEAT_FRAMES;
    if (tick >= drops) continue;
    const { x, y } = centreOf(cradle);
    drawTimer(brush, x, y, (drops - momentOf(shot)) / longestWait(stage.layout), shade('cyan', 78));
    PLAIN.sprite.draw(brush, x, y);
  }
}

// All of a stage's cradles count on one scale, so that the fuller dial drops later.
function longestWait({ cradles }: Layout): number {
  return Math.max(...cradles.map(({ beat }) => beat)) * BEAT_FRAMES;
}

function drawTimer(brush: Brush, x: number, y: number, share: number, colour: string): void {
  if (share <= 0) return;
  const arc = new Path2D();
  arc.arc(x, y, TILE_UNITS / 2 - 1, -TAU / 4, (share - 0.25) * TAU);
  stroke(brush, arc, colour, 2.2);
}
