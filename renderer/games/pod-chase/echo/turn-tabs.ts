import type { Point } from '../../../../shared/engine/geometry';
import { indexOf, type PodStage } from '../../../../shared/games/pod-chase/echo/stage';
import type { BoardSquare } from '../../../../shared/games/pod-chase/square';
import { fade } from '../../../drawing/paint';
import { legible } from '../../../drawing/typeface';
import type { Brush } from '../../game-view';
import { centreOf, INK } from '../chart';
import { SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import { SMALLEST_TYPE, zoomOf } from './framing';
import { writeCentred } from './lettering';

/** The turn in which something comes to a square, in that thing's colour. */
export interface TurnTab extends BoardSquare {
  readonly turn: number;
  readonly colour: string;
}

// A row of tabs begins in a corner of its square. These are the ways inwards from there.
const CORNERS = {
  'top-left': { x: 1, y: 1 },
  'bottom-left': { x: 1, y: -1 },
  'top-right': { x: -1, y: 1 },
};

const INSET = 2.5;
const ROOM = SQUARE_UNITS - 2 * INSET;
const SMALLEST_TAB_TYPE = 12;
const MOST_ROWS = 2;

/** Tabs along the edges of their squares, the soonest first. The coming turn's are filled. */
export function drawTabs(
  brush: Brush,
  { stage, tick }: { readonly stage: PodStage; readonly tick: number },
  tabs: readonly TurnTab[],
  corner: keyof typeof CORNERS,
): void {
  const size = legible(brush, Math.max(SMALLEST_TAB_TYPE, SMALLEST_TYPE / zoomOf(stage)));
  const inwards = CORNERS[corner];
  const cursors = new Map<number, { along: number; row: number }>();
  for (const tab of tabs.toSorted((one, other) => one.turn - other.turn)) {
    const width = widthOf(tab.turn, size);
    let { along, row } = cursors.get(indexOf(tab)) ?? { along: 0, row: 0 };
    if (along + width > ROOM) [along, row] = [0, row + 1];
    cursors.set(indexOf(tab), { along: along + width, row });
    if (row >= MOST_ROWS) continue;
    const centre = centreOf(tab);
    const x = centre.x + inwards.x * (along + width / 2 - ROOM / 2);
    const y = centre.y + inwards.y * ((row + 0.5) * size - ROOM / 2);
    drawTab(brush, { x, y }, tab, size, tab.turn === tick + 1);
  }
}

/** One turn's number on a tab, which is square so that nobody takes it for a self. */
export function drawTab(
  brush: Brush,
  place: Point,
  { turn, colour }: Pick<TurnTab, 'turn' | 'colour'>,
  size: number,
  filled = false,
): void {
  const width = widthOf(turn, size) - 2;
  brush.fillStyle = filled ? colour : fade(INK.night, 0.82);
  brush.beginPath();
  brush.roundRect(place.x - width / 2, place.y - size / 2, width, size, size / 5);
  brush.fill();
  brush.strokeStyle = fade(colour, 0.55);
  brush.lineWidth = size / 22;
  brush.stroke();
  writeCentred(brush, String(turn), place, size, filled ? INK.night : colour);
}

function widthOf(turn: number, size: number): number {
  return size * (turn < 10 ? 1 : 1.45);
}
