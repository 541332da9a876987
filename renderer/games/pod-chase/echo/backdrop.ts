import { tileAt, type PodStage } from '../../../../shared/games/pod-chase/echo/stage';
import { HEADINGS, shadeOf, STRIDES } from '../../../../shared/games/pod-chase/square';
import { at, downwards, fade, fill, glow, ring, stroke, withHalo } from '../../../drawing/paint';
import { Scenery } from '../../../drawing/scenery';
import type { Brush } from '../../game-view';
import { centreOf, INK, twinkle } from '../chart';
import { CHART, SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import { drawSky } from '../sky';
import { FIELD, framed, openSquares } from './framing';
import { drawMasonry } from './masonry';

const HALF = SQUARE_UNITS / 2;
const GLASS = { light: '#4558b0', dark: '#394a9c' };
const DUSK_SKY = tintedSky(2, [fade('#140a26', 0.6), fade('#4a1a44', 0.5), fade('#b8483e', 0.5)]);
const NIGHT_SKY = tintedSky(1, [fade(INK.night, 0.35), fade(INK.night, 0.35)]);

/** What never changes: the sky, and the floor that floats in it. */
export function drawBackdrop(brush: Brush, stage: PodStage): void {
  drawSkyOf(brush, stage.solid);
  framed(brush, stage, () => drawGround(brush, stage));
}

/** The sky over the whole field: dusk for a solid stage, and night for any other. */
export function drawSkyOf(brush: Brush, solid: boolean): void {
  (solid ? DUSK_SKY : NIGHT_SKY).draw(brush);
}

function tintedSky(seed: number, tints: readonly string[]): Scenery {
  const stretch = FIELD.height / CHART.height;
  return new Scenery(FIELD, (brush) => {
    at(brush, -CHART.x * stretch, -CHART.y * stretch, () => drawSky(brush, seed), stretch);
    brush.fillStyle = downwards(brush, 0, FIELD.height, tints);
    brush.fillRect(0, 0, FIELD.width, FIELD.height);
  });
}

/** A stage's floor, walls and start, in the chart's units. */
export function drawGround(brush: Brush, stage: PodStage): void {
  if (stage.solid) drawMasonry(brush, stage);
  else drawGlassFloor(brush, stage);
  const start = centreOf(stage.start);
  at(brush, start.x, start.y, () => drawStart(brush));
}

/** One pane of the floor of a stage that is not solid, around the origin. */
export function drawPane(brush: Brush, colour = GLASS.light): void {
  const pane = new Path2D();
  pane.roundRect(-28.5, -28.5, 57, 57, 3);
  fill(brush, pane, downwards(brush, -28, 28, [fade(colour, 0.8), fade(colour, 0.55)]));
  fill(brush, 'M-28-28h30l-30 30z', fade('#ffffff', 0.04));
  stroke(brush, pane, fade('#bcd4ff', 0.2), 0.8);
}

/** The mark of the square on which every self begins, around the origin. */
export function drawStart(brush: Brush): void {
  glow(brush, 0, 0, 30, INK.starlight, 0.2);
  ring(brush, 0, 0, 23, fade(INK.starlight, 0.55), 1.2);
  ring(brush, 0, 0, 19, fade(INK.starlight, 0.25), 0.8);
  brush.fillStyle = fade(INK.starlight, 0.5);
  twinkle(brush, { x: 0, y: 0 }, 15);
}

// The line along which a stage's open squares meet its walls.
function outlineOf(stage: PodStage): Path2D {
  const edges = new Path2D();
  for (const square of openSquares(stage)) {
    for (const { x: east, y: north } of HEADINGS.map((heading) => STRIDES[heading])) {
      if (tileAt(stage, { x: square.x + east, y: square.y + north }).type !== 'wall') continue;
      const { x, y } = centreOf({ x: square.x + east / 2, y: square.y + north / 2 });
      edges.moveTo(x - north * HALF, y - east * HALF);
      edges.lineTo(x + north * HALF, y + east * HALF);
    }
  }
  return edges;
}

function drawGlassFloor(brush: Brush, stage: PodStage): void {
  for (const { tile, ...square } of openSquares(stage)) {
    const { x, y } = centreOf(square);
    const isOpenSky = tile.type === 'rift' || tile.type === 'ice';
    if (!isOpenSky) at(brush, x, y, () => drawPane(brush, GLASS[shadeOf(square)]));
  }
  const outline = outlineOf(stage);
  withHalo(brush, fade(INK.gold, 0.5), 10, () => stroke(brush, outline, INK.brass, 4));
  stroke(brush, outline, '#ffeab8', 1);
}
