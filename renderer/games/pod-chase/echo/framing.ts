import type { LoopState } from '../../../../shared/engine/echo/loop-state';
import type { Point } from '../../../../shared/engine/geometry';
import type { PodSelf } from '../../../../shared/games/pod-chase/echo/rules';
import type { PodStage, Tile } from '../../../../shared/games/pod-chase/echo/stage';
import type { PodWorld } from '../../../../shared/games/pod-chase/echo/terrain';
import { COLUMNS, ROWS, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { cached } from '../../../drawing/cached';
import { easeOut, progress } from '../../../drawing/easing';
import { setSpriteScale } from '../../../drawing/sprite';
import type { Brush, Shot } from '../../game-view';
import { centreOf, CHART } from '../chart';
import { GLIDE_SHARE } from '../pieces';

/** A round of `echo`. */
export type EchoState = LoopState<PodStage, PodWorld, PodSelf>;

const MOST_ZOOM = 1.5;
const MARGIN_SQUARES = 0.6;
const MIDDLE = { x: CHART.x + CHART.width / 2, y: CHART.y + CHART.height / 2 };

/** The squares of a stage that are not wall, each with its tile. */
export const openSquares = cached(({ tiles }: PodStage): (BoardSquare & { tile: Tile })[] =>
  tiles
    .map((tile, index) => ({ x: index % COLUMNS, y: Math.floor(index / COLUMNS), tile }))
    .filter(({ tile }) => tile.type !== 'wall'),
);

const frameOf = cached((stage: PodStage) => {
  const xs = openSquares(stage).map(({ x }) => x);
  const ys = openSquares(stage).map(({ y }) => y);
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [south, north] = [Math.min(...ys), Math.max(...ys)];
  const fit = (room: number, span: number): number => room / (span + 1 + MARGIN_SQUARES);
  return {
    centre: centreOf({ x: (west + east) / 2, y: (south + north) / 2 }),
    zoom: Math.min(MOST_ZOOM, fit(COLUMNS, east - west), fit(ROWS, north - south)),
  };
});

/** Paints in the chart's units, enlarged so that a stage's own squares fill the chart. */
export function framed(brush: Brush, stage: PodStage, paint: () => void): void {
  const { centre, zoom } = frameOf(stage);
  brush.save();
  brush.transform(zoom, 0, 0, zoom, MIDDLE.x - centre.x * zoom, MIDDLE.y - centre.y * zoom);
  setSpriteScale(brush, brush.getTransform().a);
  paint();
  brush.restore();
  setSpriteScale(brush, brush.getTransform().a);
}

/** Where the middle of a stage's square lies on the field. */
export function onField(stage: PodStage, square: BoardSquare): Point {
  const [{ centre, zoom }, { x, y }] = [frameOf(stage), centreOf(square)];
  return { x: MIDDLE.x + (x - centre.x) * zoom, y: MIDDLE.y + (y - centre.y) * zoom };
}

/** How far the pieces have glided, from 0 to 1. */
export function glideOf({ state, previous, blend }: Shot<EchoState>): number {
  return state.tick === previous.tick ? 1 : easeOut(progress(blend, GLIDE_SHARE));
}

/** How far the turn has settled since the pieces arrived, from 0 to 1. */
export function settlingOf({ state, previous, blend }: Shot<EchoState>): number {
  return state.tick === previous.tick ? 1 : progress(blend - GLIDE_SHARE, 1 - GLIDE_SHARE);
}
