import type { Point } from '../../../../shared/engine/geometry';
import type { EchoPod } from '../../../../shared/games/pod-chase/echo/stage';
import { DRIFTS, type Direction } from '../../../../shared/games/pod-chase/pod';
import { cached } from '../../../drawing/cached';
import { at, disc, ring, stroke } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK } from '../chart';
import { paintHead, paintTail } from '../comet';
import { writeCentred } from './lettering';

const FACE = '#1a1648';
const FACE_LIGHT = '#ffe9b0';

// Every pod is gold here, because the other colours tell the selves apart.
const HEAD = new Sprite({ width: 72, height: 72 }, (brush) => {
  paintHead(brush, INK.gold);
  ring(brush, 0, 0, 15, '#b9791c', 0.9);
});

const tailOf = cached(
  (direction: Direction) =>
    new Sprite({ width: 96, height: 96 }, (brush) => {
      brush.rotate(Math.atan2(-DRIFTS[direction].y, DRIFTS[direction].x));
      brush.scale(0.65, 0.85);
      paintTail(brush, INK.gold);
    }),
);

/** A pod, marked with its kind. */
export function drawPod(
  brush: Brush,
  { direction, kind, order }: Pick<EchoPod, 'direction' | 'kind' | 'order'>,
  { x, y }: Point,
): void {
  if (direction) tailOf(direction).draw(brush, x, y);
  HEAD.draw(brush, x, y);
  if (kind === 'plain') return;
  at(brush, x, y, () => {
    disc(brush, 0, 0, 13.5, FACE_LIGHT);
    if (kind === 'numbered') writeCentred(brush, String(order), { x: 0, y: 0 }, 21, FACE);
    if (kind === 'twin') for (const side of [-4, 4]) ring(brush, side, 0, 6, FACE, 2.6);
    if (kind === 'shy') {
      for (const side of [-5, 5]) disc(brush, side, -3, 2.6, FACE);
      stroke(brush, 'M-5 6l2.5-2l2.5 2l2.5-2l2.5 2', FACE, 1.8);
    }
    if (kind === 'heavy') {
      for (const radius of [19, 24]) ring(brush, 0, 0, radius, INK.gold, 2.5);
      writeCentred(brush, '×2', { x: 0, y: 0 }, 21, FACE);
    }
  });
}
