import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import type { RecentEvent } from '../../../../shared/engine/scene';
import { TINTS } from '../../../../shared/games/breakout/brick';
import { CELL } from '../../../../shared/games/breakout/court';
import { centreOf } from '../../../../shared/games/breakout/echo/grid';
import type { Pane } from '../../../../shared/games/breakout/echo/layout';
import type { EchoState } from '../../../../shared/games/breakout/echo/mode';
import { isBroken, MEND_FRAMES, type Break } from '../../../../shared/games/breakout/echo/world';
import { cached } from '../../../drawing/cached';
import { progress } from '../../../drawing/easing';
import { at, faintly } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { drawEffects } from '../effects';
import { glassSprite, wetBrickSprite } from './fixture-art';
import { momentOf, type EchoShot } from './moment';

const CRACK_UNITS_PER_FRAME = 13;
const MENDING_OPACITY = 0.4;

// Two bricks fill a tile.
const bricksOf = cached(({ tiles }: Pane) =>
  tiles
    .map(centreOf)
    .flatMap(({ x, y }) => [-0.5, 0.5].map((half) => ({ x, y: y + half * CELL.height }))),
);

/**
 * Draws the glass, and the crack that runs through a pane from where a ball met it. The shards come
 * from the state and not from events, so they fly back together when time runs back.
 */
export function drawPanes(brush: Brush, shot: EchoShot): void {
  const { stage, world } = shot.state;
  const now = momentOf(shot);
  const events: RecentEvent[] = [];
  stage.layout.panes.forEach((pane, index) => {
    const { tint, mends } = pane;
    const broken = itemAt(world.breaks, index);
    const sprite = mends ? wetBrickSprite(tint) : glassSprite(tint);
    for (const { x, y } of bricksOf(pane)) {
      const since = broken ? now - cracksAt(broken, { x, y }) : -1;
      if (!broken || since < 0 || now >= broken.until) {
        sprite.stamp(brush, x, y);
        continue;
      }
      const age = since / FRAMES_PER_SECOND;
      events.push({ type: 'break', x, y, value: TINTS.indexOf(tint), frame: broken.tick, age });
      const mended = 1 - progress(broken.until - now, MEND_FRAMES);
      faintly(brush, MENDING_OPACITY * mended, () =>
        at(brush, x, y, () => sprite.draw(brush, 0, 0), mended),
      );
    }
  });
  drawEffects(brush, { events, calm: shot.calm }, CELL);
}

/** Lights those of some panes that are whole. */
export function markPanes(
  brush: Brush,
  { stage, world, tick }: EchoState,
  panes: Set<number>,
): void {
  const [width, height] = [CELL.width - 3, CELL.height - 3];
  brush.beginPath();
  for (const pane of panes) {
    if (isBroken(itemAt(world.breaks, pane), tick)) continue;
    for (const { x, y } of bricksOf(itemAt(stage.layout.panes, pane))) {
      brush.roundRect(x - width / 2, y - height / 2, width, height, 3);
    }
  }
  brush.fillStyle = '#ffffff24';
  brush.fill();
  brush.strokeStyle = '#fff';
  brush.lineWidth = 1.4;
  brush.stroke();
}

function cracksAt(broken: Break, { x, y }: Point): number {
  const from = centreOf(broken);
  return broken.tick + Math.hypot(x - from.x, y - from.y) / CRACK_UNITS_PER_FRAME;
}
