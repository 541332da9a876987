import type { LoopState } from '../../../../shared/engine/echo/loop-state';
import type { Point } from '../../../../shared/engine/geometry';
import { COMMON_RULES } from '../../../../shared/games/pod-chase/common-rules';
import type { PodSelf } from '../../../../shared/games/pod-chase/echo/rules';
import type { PodStage, Tile } from '../../../../shared/games/pod-chase/echo/stage';
import type { PodWorld } from '../../../../shared/games/pod-chase/echo/terrain';
import { COLUMNS, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { cached } from '../../../drawing/cached';
import { easeOut, progress } from '../../../drawing/easing';
import { setSpriteScale } from '../../../drawing/sprite';
import type { Brush, Shot } from '../../game-view';
import { centreOf } from '../chart';
import { SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import { GLIDE_SHARE } from '../pieces';

/** A round of `echo`. */
export type EchoState = LoopState<PodStage, PodWorld, PodSelf>;

/** The whole field, all of which an echo stage uses. */
export const FIELD = COMMON_RULES.field;

/** The type size, in field units, that comes to 12 pixels in the smallest window. */
export const SMALLEST_TYPE = 21;

/** The height of the strip above the board that a stage's lesson takes. */
export const LESSON_UNITS = 64;

const MOST_ZOOM = 2.4;
const MARGIN_SQUARES = 0.9;

/** The squares of a stage that are not wall, each with its tile. */
export const openSquares = cached(({ tiles }: PodStage): (BoardSquare & { tile: Tile })[] =>
  tiles
    .map((tile, index) => ({ x: index % COLUMNS, y: Math.floor(index / COLUMNS), tile }))
    .filter(({ tile }) => tile.type !== 'wall'),
);

/** The outermost columns and rows in which a stage has an open square. */
export const extentOf = cached((stage: PodStage) => {
  const xs = openSquares(stage).map(({ x }) => x);
  const ys = openSquares(stage).map(({ y }) => y);
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  return { west, east, south: Math.min(...ys), north: Math.max(...ys) };
});

const frameOf = cached((stage: PodStage) => {
  const { west, east, south, north } = extentOf(stage);
  const top = stage.lesson ? LESSON_UNITS : 0;
  const fit = (room: number, span: number): number =>
    room / ((span + 1 + MARGIN_SQUARES) * SQUARE_UNITS);
  const centre = centreOf({ x: (west + east) / 2, y: (south + north) / 2 });
  const zoom = Math.min(
    MOST_ZOOM,
    fit(FIELD.width, east - west),
    fit(FIELD.height - top, north - south),
  );
  return {
    zoom,
    x: FIELD.width / 2 - centre.x * zoom,
    y: (FIELD.height + top) / 2 - centre.y * zoom,
  };
});

/** Paints in the chart's units, enlarged so that a stage's own squares fill the field. */
export function framed(brush: Brush, stage: PodStage, paint: () => void): void {
  const { x, y, zoom } = frameOf(stage);
  brush.save();
  brush.transform(zoom, 0, 0, zoom, x, y);
  setSpriteScale(brush, brush.getTransform().a);
  paint();
  brush.restore();
  setSpriteScale(brush, brush.getTransform().a);
}

/** How many field units a unit of the chart takes on a stage. */
export function zoomOf(stage: PodStage): number {
  return frameOf(stage).zoom;
}

/** Where the middle of a stage's square lies on the field. */
export function onField(stage: PodStage, square: BoardSquare): Point {
  const [{ x, y, zoom }, centre] = [frameOf(stage), centreOf(square)];
  return { x: x + centre.x * zoom, y: y + centre.y * zoom };
}

/** How far the pieces have glided, from 0 to 1. */
export function glideOf({ state, previous, blend }: Shot<EchoState>): number {
  return state.tick === previous.tick ? 1 : easeOut(progress(blend, GLIDE_SHARE));
}

/** How far the turn has settled since the pieces arrived, from 0 to 1. */
export function settlingOf({ state, previous, blend }: Shot<EchoState>): number {
  return state.tick === previous.tick ? 1 : progress(blend - GLIDE_SHARE, 1 - GLIDE_SHARE);
}
