import { Dice } from '../../../shared/engine/dice';
import { ORIGIN, type Point } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import { DRIFTS, type Direction, type Pod } from '../../../shared/games/pod-chase/pod';
import { shadeOf } from '../../../shared/games/pod-chase/square';
import { cached } from '../../drawing/cached';
import { fade, glow } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { beginCircle, INK } from './chart';

const TAIL_UNITS = 84;
const HEAD_RADIUS = 15;

// A comet's sprite holds its head and its tail, so its centre lies this far behind the head.
const LAG_UNITS = 19;
const SPRITE_SIZE = { width: 112, height: 112 };

const SPRITES = { light: spritesIn(INK.light), dark: spritesIn(INK.dark) };

/** A pod as a comet, its `*` upright and its tail behind it. `size` is 1 for a grown one. */
export function drawComet(brush: Brush, pod: Pod, at: Point, size = 1): void {
  const sprite = SPRITES[shadeOf(pod)](pod.direction);
  const drift = DRIFTS[pod.direction];
  const [x, y] = [-drift.x * LAG_UNITS, drift.y * LAG_UNITS];
  if (size === 1) return sprite.stamp(brush, at.x + x, at.y + y);
  brush.save();
  brush.translate(at.x, at.y);
  brush.scale(size, size);
  sprite.draw(brush, x, y);
  brush.restore();
}

function spritesIn(colour: string): (direction: Direction) => Sprite {
  return cached((direction) => {
    const drift = DRIFTS[direction];
    return new Sprite(SPRITE_SIZE, (brush) => {
      brush.translate(drift.x * LAG_UNITS, -drift.y * LAG_UNITS);
      brush.save();
      brush.rotate(Math.atan2(-drift.y, drift.x));
      paintTail(brush, colour);
      brush.restore();
      paintHead(brush, colour);
    });
  });
}

/** A comet's head, around the origin. */
export function paintHead(brush: Brush, colour: string): void {
  glow(brush, 0, 0, 36, colour, 0.85);
  const ice = brush.createRadialGradient(-4, -5, 2, 0, 0, HEAD_RADIUS);
  ice.addColorStop(0, '#ffffff');
  ice.addColorStop(1, colour);
  brush.fillStyle = ice;
  beginCircle(brush, ORIGIN, HEAD_RADIUS);
  brush.fill();

  brush.beginPath();
  for (let arm = 0; arm < 3; arm++) {
    brush.moveTo(0, -8.5);
    brush.lineTo(0, 8.5);
    brush.rotate(TAU / 6);
  }
  brush.strokeStyle = '#1a1648';
  brush.lineWidth = 3.2;
  brush.lineCap = 'round';
  brush.stroke();
}

/** A comet's tail, which streams out from the origin along -x. */
export function paintTail(brush: Brush, colour: string): void {
  const plume = (
    offset: number,
    girth: number,
    length: number,
    tint: string,
    opacity: number,
  ): void => {
    const fading = brush.createLinearGradient(0, 0, -length, 0);
    fading.addColorStop(0, fade(tint, opacity));
    fading.addColorStop(1, fade(tint, 0));
    brush.fillStyle = fading;
    brush.beginPath();
    brush.moveTo(0, offset - girth);
    brush.quadraticCurveTo(-length * 0.4, offset * 1.3 - girth, -length, offset * 1.4);
    brush.quadraticCurveTo(-length * 0.4, offset * 1.3 + girth, 0, offset + girth);
    brush.fill();
  };
  plume(0, 17, TAIL_UNITS, colour, 0.5);
  plume(-10, 5, TAIL_UNITS * 0.7, colour, 0.8);
  plume(10, 5, TAIL_UNITS * 0.6, colour, 0.8);
  plume(0, 7, TAIL_UNITS * 0.85, '#ffffff', 0.85);

  const dice = new Dice(7);
  for (let speck = 0; speck < 14; speck++) {
    const along = dice.between(0.3, 0.95);
    brush.fillStyle = fade('#ffffff', 1.1 - along);
    beginCircle(
      brush,
      { x: -along * TAIL_UNITS, y: dice.between(-16, 16) },
      dice.between(0.6, 1.4),
    );
    brush.fill();
  }
}
