import { beginLoop } from '../../../../../shared/engine/echo/time-loop';
import { ORIGIN, type Point } from '../../../../../shared/engine/geometry';
import { SIGNS, type EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import { echo } from '../../../../../shared/games/pod-chase/echo/rules';
import { stageOf, type PodStage } from '../../../../../shared/games/pod-chase/echo/stage';
import { COLUMNS, ROWS } from '../../../../../shared/games/pod-chase/square';
import type { Brush } from '../../../../drawing/brush';
import { at, fade, faintly, fill, stroke } from '../../../../drawing/paint';
import { centreOf, INK } from '../../chart';
import { CHART, SQUARE_UNITS } from '../../../../../shared/games/pod-chase/chart';
import { squareAt } from '../../editor/tools';
import { drawGround, drawPane, drawSkyOf } from '../backdrop';
import { drawDoor, drawPlate } from '../circuit-art';
import { drawCrate } from '../crate-art';
import { drawFog, drawHourglass, drawIce } from '../tile-art';
import { drawWays } from '../forecast';
import { framed, openSquares, type EchoState } from '../framing';
import { drawCrates, drawPods, drawSelves } from '../pieces';
import { drawPod } from '../pod-art';
import { drawSelf } from '../self-art';
import { drawTiles } from '../tiles';
import { boardOf, cellAt, pieceOn } from './board';
import type { Part } from './parts';
import type { EchoDraft } from './tools';

const SQUARE = 'M-28-28h56v56h-56z';

/** Draws a level on the whole board, where there is room to add to it. */
export function drawLevel(brush: Brush, level: EchoLevel): void {
  drawSkyOf(brush, level.solid);
  drawOpening(brush, stageOf([level]));
}

/** Draws a level as large as it is played. */
export function drawThumbnail(brush: Brush, level: EchoLevel): void {
  const stage = stageOf([{ ...level, lesson: '' }]);
  drawSkyOf(brush, level.solid);
  if (openSquares(stage).length > 0) framed(brush, stage, () => drawOpening(brush, stage));
}

/** Draws the board's grid, the pods' courses, and what a press would put under the pointer. */
export function drawOverlay(brush: Brush, { level, ui }: EchoDraft, pointer: Point | null): void {
  const columns = Array.from(
    { length: COLUMNS + 1 },
    (_, x) => `M${CHART.x + x * SQUARE_UNITS} ${CHART.y}v${CHART.height}`,
  );
  const rows = Array.from(
    { length: ROWS + 1 },
    (_, y) => `M${CHART.x} ${CHART.y + y * SQUARE_UNITS}h${CHART.width}`,
  );
  stroke(brush, [...columns, ...rows].join(''), fade(INK.starlight, 0.1), 1);
  drawWays(brush, openingOf(stageOf([level])));
  if (!pointer) return;

  const square = squareAt(pointer);
  const { x, y } = centreOf(square);
  at(brush, x, y, () => {
    if (!pieceOn(cellAt(boardOf(level), square)))
      faintly(brush, 0.55, () => drawPart(brush, ui.part));
    stroke(brush, SQUARE, fade(INK.starlight, 0.8), 2);
  });
}

/** Draws one part around the origin, a square in size. */
export function drawPart(brush: Brush, part: Part): void {
  if ('ground' in part) drawTile(brush, part.ground);
  else if (part.piece === 'start') drawSelf(brush, 0, { live: true, solid: false });
  else if (part.piece !== 'pod') drawCrate(brush, part.piece, ORIGIN);
  else drawPod(brush, { kind: part.kind, direction: null, order: 1 }, ORIGIN);
}

function drawTile(brush: Brush, sign: string): void {
  const tile = SIGNS.get(sign)?.tile;
  switch (tile?.type) {
    case undefined:
    case 'floor':
      return drawPane(brush);
    case 'wall':
      fill(brush, SQUARE, '#b09b83');
      return stroke(brush, 'M-28-9h56M-28 9h56M0-28v19M-14-9v18M14-9v18M0 9v19', '#6e5a52', 3);
    case 'rift':
      fill(brush, SQUARE, INK.night);
      return stroke(brush, SQUARE, fade(INK.starlight, 0.5), 2);
    case 'ice':
      return drawIce(brush);
    case 'fog':
      return drawFog(brush);
    case 'hourglass':
      return drawHourglass(brush, 0);
    case 'plate':
      return drawPlate(brush, tile.circuit, 0);
    case 'gate':
    case 'shutter':
      return drawDoor(brush, tile.type, tile.circuit, 1);
  }
}

function openingOf(stage: PodStage): EchoState {
  return beginLoop(echo.loopRules, stage, []);
}

function drawOpening(brush: Brush, stage: PodStage): void {
  const state = openingOf(stage);
  const shot = {
    frame: 0,
    state,
    previous: state,
    blend: 1,
    seconds: 0,
    events: [],
    pointer: null,
    past: () => state,
    calm: true,
  };
  drawGround(brush, stage);
  drawTiles(brush, shot);
  drawCrates(brush, shot);
  drawPods(brush, shot);
  drawSelves(brush, shot);
}
