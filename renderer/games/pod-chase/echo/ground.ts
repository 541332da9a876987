import { lerp } from '../../../../shared/engine/maths';
import { tileAt, type PodStage } from '../../../../shared/games/pod-chase/echo/stage';
import {
  canEnter,
  isLit,
  isPowered,
  isSolid,
  isTimeStopped,
  type PodWorld,
} from '../../../../shared/games/pod-chase/echo/terrain';
import { HEADINGS, shadeOf, STRIDES } from '../../../../shared/games/pod-chase/square';
import { at, fade, faintly, fill, ring, stroke } from '../../../drawing/paint';
import type { Brush, Shot } from '../../game-view';
import { centreOf, CHART, INK, SQUARE_UNITS } from '../chart';
import { drawSky } from '../sky';
import { drawDoor, drawFog, drawHourglass, drawIce, drawPlate } from './fittings';
import { framed, glideOf, onField, openSquares, type EchoState } from './framing';

const HALF = SQUARE_UNITS / 2;
const SLABS = { light: '#3d4c94', dark: '#344184' };

/** What never changes: the sky, dimmed beyond the walls, and the floor that floats in it. */
export function drawGround(brush: Brush, stage: PodStage, skySeed: number): void {
  drawSky(brush, skySeed);
  const half = (onField(stage, { x: 1, y: 0 }).x - onField(stage, { x: 0, y: 0 }).x) / 2;
  brush.beginPath();
  brush.rect(CHART.x, CHART.y, CHART.width, CHART.height);
  for (const { x, y } of openSquares(stage).map((square) => onField(stage, square))) {
    brush.rect(x - half, y - half, 2 * half, 2 * half);
  }
  brush.fillStyle = fade(INK.night, 0.6);
  brush.fill('evenodd');
  brush.strokeStyle = fade(INK.brass, 0.45);
  brush.lineWidth = 1.2;
  brush.strokeRect(CHART.x, CHART.y, CHART.width, CHART.height);

  framed(brush, stage, () => {
    for (const square of openSquares(stage)) {
      const { x, y } = centreOf(square);
      const { type } = square.tile;
      if (type === 'rift' || type === 'ice') continue;
      at(brush, x, y, () => drawSlab(brush, SLABS[shadeOf(square)]));
    }
    const start = centreOf(stage.start);
    for (const radius of [12, 20]) ring(brush, start.x, start.y, radius, fade(INK.brass, 0.5), 1.5);
    drawWalls(brush, stage);
  });
}

/** One square of floor, around the origin. */
export function drawSlab(brush: Brush, colour = SLABS.light): void {
  fill(brush, 'M-29-29h58v58h-58z', fade(colour, 0.92));
  fill(brush, 'M-29-29h58v2h-58z', fade('#ffffff', 0.14));
  fill(brush, 'M-29 26h58v3h-58z', fade(INK.night, 0.35));
}

function drawWalls(brush: Brush, stage: PodStage): void {
  const edges = new Path2D();
  for (const square of openSquares(stage)) {
    for (const { x: east, y: north } of HEADINGS.map((heading) => STRIDES[heading])) {
      if (tileAt(stage, { x: square.x + east, y: square.y + north }).type !== 'wall') continue;
      const { x, y } = centreOf({ x: square.x + east / 2, y: square.y + north / 2 });
      edges.moveTo(x - north * HALF, y - east * HALF);
      edges.lineTo(x + north * HALF, y + east * HALF);
    }
  }
  stroke(brush, edges, INK.brass, 6);
  stroke(brush, edges, '#4a3714', 2);
}

/** Plates, gates, ice and fog, on their way from how they stood to how they stand. */
export function drawFittings(brush: Brush, shot: Shot<EchoState>): void {
  const { stage, world } = shot.state;
  const glide = glideOf(shot);
  const share = (holds: (world: PodWorld) => boolean): number =>
    lerp(Number(holds(shot.previous.world)), Number(holds(world)), glide);

  for (const { tile, ...square } of openSquares(stage)) {
    const { x, y } = centreOf(square);
    at(brush, x, y, () => {
      switch (tile.type) {
        case 'wall':
        case 'floor':
        case 'rift':
          return;
        case 'plate': {
          const pressed = share((then) => isPowered(stage, then, tile.circuit));
          return drawPlate(brush, tile.circuit, pressed);
        }
        case 'gate':
        case 'shutter': {
          const shut = share((then) => isSolid(stage, then, square));
          return drawDoor(brush, tile.type, tile.circuit, shut);
        }
        case 'hourglass': {
          const pressed = share((then) => isTimeStopped(stage, then));
          return drawHourglass(brush, pressed);
        }
        case 'ice': {
          const whole = share((then) => canEnter(stage, then, square));
          return faintly(brush, whole, () => drawIce(brush));
        }
        case 'fog': {
          const lit = share((then) => isLit(stage, then, square));
          fill(brush, 'M-29-29h58v58h-58z', fade(INK.gold, 0.22 * lit));
          return faintly(brush, 1 - 0.88 * lit, () => drawFog(brush));
        }
      }
    });
  }
}
