import { lerp } from '../../../../shared/engine/maths';
import { SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import {
  canEnter,
  isLit,
  isSolid,
  isTimeStopped,
  type PodWorld,
} from '../../../../shared/games/pod-chase/echo/terrain';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { at, fade, faintly, fill } from '../../../drawing/paint';
import type { Brush, Shot } from '../../game-view';
import { centreOf, INK } from '../chart';
import { drawDoor, drawPlate, drawPlateSign } from './circuit-art';
import { drawFog, drawHourglass, drawIce } from './tile-art';
import { glideOf, openSquares, SMALLEST_TYPE, zoomOf, type EchoState } from './framing';

const SMALLEST_SIGN = 12;

/** Plates, gates, ice and fog, on their way from how they stood to how they stand. */
export function drawTiles(brush: Brush, shot: Shot<EchoState>): void {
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
          const pressed = share((then) => isTaken(then, square));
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

/** The letter of each plate that a self or a crate hides, in a corner of its square. */
export function drawHiddenPlates(brush: Brush, shot: Shot<EchoState>): void {
  const { stage, world } = shot.state;
  const size = Math.max(SMALLEST_SIGN, SMALLEST_TYPE / zoomOf(stage));
  const corner = (SQUARE_UNITS - size) / 2 - 2;
  for (const { tile, ...square } of openSquares(stage)) {
    if (tile.type !== 'plate' || !isTaken(world, square)) continue;
    const { x, y } = centreOf(square);
    const shown = isTaken(shot.previous.world, square) ? 1 : glideOf(shot);
    faintly(brush, shown, () =>
      drawPlateSign(brush, tile.circuit, { x: x + corner, y: y + corner }, size),
    );
  }
}

function isTaken({ squares, crates }: PodWorld, square: BoardSquare): boolean {
  return [...squares, ...crates].some((other) => sameSquare(other, square));
}
