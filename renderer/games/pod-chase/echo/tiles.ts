import { lerp } from '../../../../shared/engine/maths';
import {
  canEnter,
  isLit,
  isPowered,
  isSolid,
  isTimeStopped,
  type PodWorld,
} from '../../../../shared/games/pod-chase/echo/terrain';
import { at, fade, faintly, fill } from '../../../drawing/paint';
import type { Brush, Shot } from '../../game-view';
import { centreOf, INK } from '../chart';
import { drawDoor, drawPlate } from './circuit-art';
import { drawFog, drawHourglass, drawIce } from './fittings';
import { glideOf, openSquares, type EchoState } from './framing';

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
