import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { AREA } from '../../../../shared/games/boxball/area';
import { Ball } from '../../../../shared/games/boxball/ball';
import type { Rail } from '../../../../shared/games/boxball/box';
import { EASY } from '../../../../shared/games/boxball/difficulty';
import { flightOf } from '../../../../shared/games/boxball/flight';
import type { BoxballLevel } from '../../../../shared/games/boxball/level';
import { buildPeg, buildStage } from '../../../../shared/games/boxball/stage';
import type { Brush } from '../../../drawing/brush';
import { faintly } from '../../../drawing/paint';
import { BALL, DOT } from '../balls';
import { traceDisc, fillTraced, PAPER, traceCorners, traceLine, strokeTraced } from '../paper';
import { drawPart } from './drawing';
import { handlesOf, RUN_Y, tabOf } from './handles';
import { hasRoom, selectionOf, type BoxballDraft, type Part } from './parts';
import { handleAt, isAboveLine, partAt, stamped } from './tools';

const FRAMES_PER_DOT = 3;
const DROP_Y = EASY.lineY - 20;

/** The fall of a ball that is dropped as a stall opens: from a point, or from the line over it. */
export function fallFrom(level: BoxballLevel, point: Point): Ball[] {
  const from = isAboveLine(point) ? point : { x: point.x, y: DROP_Y };
  return flightOf(Ball.drop(from, EASY, 0), buildStage([level]));
}

/** Draws the box's run, the falls, the selection with its handles, and what a press would add. */
export function drawOverlay(brush: Brush, draft: BoxballDraft, pointer: Point | null): void {
  const { level, ui } = draft;
  const selection = selectionOf(draft);
  drawRun(brush, level.rail);
  for (const wind of level.winds) drawTab(brush, tabOf(wind));
  if (ui.trial) drawFall(brush, fallFrom(level, ui.trial));
  if (pointer) drawPreview(brush, draft, pointer);
  if (selection) outlined(brush, () => traceSelection(brush, selection, draft));
  for (const { at } of handlesOf(draft)) drawHandle(brush, at);
}

function drawPreview(brush: Brush, draft: BoxballDraft, pointer: Point): void {
  const { level, ui } = draft;
  const fall = (): void => drawFall(brush, fallFrom(level, pointer));
  if (isAboveLine(pointer)) return fall();
  if (!ui.trial) faintly(brush, 0.65, fall);
  const part = stamped(ui.tool, pointer);
  if (handleAt(draft, pointer) || partAt(draft, pointer) || !hasRoom(level, part.list)) return;
  faintly(brush, 0.5, () => drawPart(brush, part));
}

function drawFall(brush: Brush, path: readonly Ball[]): void {
  path.forEach(({ x, y }, frame) => {
    if (frame % FRAMES_PER_DOT === 0) DOT.draw(brush, x, y);
  });
  for (const { x, y } of [itemAt(path, 0), itemAt(path, path.length - 1)]) BALL.draw(brush, x, y);
}

function drawRun(brush: Brush, { from, to, spots = [] }: Rail): void {
  outlined(brush, () => traceLine(brush, from + 8, RUN_Y, to - 8, RUN_Y));
  for (const x of spots) {
    const trace = (): void =>
      traceCorners(brush, [x, RUN_Y + 5], [x - 5, RUN_Y - 4], [x + 5, RUN_Y - 4]);
    strokeTraced(brush, PAPER.ink, 2, trace);
    fillTraced(brush, PAPER.gold, trace);
  }
}

function traceSelection(brush: Brush, part: Part, draft: BoxballDraft): void {
  if (part.list === 'pegs') {
    const peg = buildPeg(part.spec);
    const { x, y } = peg.centreAt(0);
    traceDisc(brush, x, y, peg.radius + 4);
  } else if (part.list === 'winds') {
    const { top, bottom } = part.spec;
    const tip = itemAt(handlesOf(draft), 0).at;
    brush.rect(1.5, top, AREA.width - 3, bottom - top);
    traceLine(brush, AREA.width / 2, tip.y - 5, AREA.width / 2, tip.y + 5);
    traceLine(brush, AREA.width / 2, tip.y, tip.x, tip.y);
  }
}

function drawTab(brush: Brush, { x, y }: Point): void {
  fillTraced(brush, PAPER.navy, () => brush.roundRect(0, y - 9, 2 * x - 2, 18, [0, 5, 5, 0]));
  strokeTraced(brush, PAPER.cream, 1.2, () => {
    for (const down of [-4, 0, 4]) traceLine(brush, 4, y + down, 2 * x - 7, y + down);
  });
}

function drawHandle(brush: Brush, { x, y }: Point): void {
  fillTraced(brush, PAPER.ink, () => traceDisc(brush, x, y, 6.5));
  fillTraced(brush, PAPER.cream, () => traceDisc(brush, x, y, 5));
  fillTraced(brush, PAPER.red, () => traceDisc(brush, x, y, 2.2));
}

// A dark casing keeps a line visible on the sky, the hills and a wind alike.
function outlined(brush: Brush, trace: () => void): void {
  strokeTraced(brush, PAPER.ink, 3.2, trace);
  strokeTraced(brush, PAPER.cream, 1.5, trace);
}
