import type { Drop, Tint } from '../../../../shared/games/breakout/brick';
import { columnsOf, type BreakoutLevel } from '../../../../shared/games/breakout/level';
import type { GridSquare } from '../../../../shared/games/breakout/grid';
import { EMPTY } from '../../../../shared/games/breakout/signs';
import type { Draft, Gesture } from '../../level-editor';
import {
  blockBetween,
  emptied,
  lay,
  lineBetween,
  regionAround,
  squareAt,
  tileAt,
  tilesIn,
} from './grid-edits';
import type { Block, Tile } from './grid-edits';

/** How a gesture picks its squares. */
export type Tool = 'paint' | 'line' | 'box' | 'fill' | 'select';

/** What is put on them: a brick by its sign, or a drop in the bricks that are there. */
export type Paint = { readonly sign: string } | { readonly drop: Drop | null };

/** What the author has in hand. */
export interface BreakoutUi {
  readonly tool: Tool;
  readonly paint: Paint;
  /** That of the last glass in hand, which tough glass takes. */
  readonly tint: Tint;
  /** Whether each stroke is repeated on the other side. */
  readonly mirrors: boolean;
  readonly selection: Block | null;
}

/** A Breakout level being edited. */
export type BreakoutDraft = Draft<BreakoutLevel, BreakoutUi>;

/** What a gesture makes of a draft, with the tool in hand. */
export function drag(start: BreakoutDraft, gesture: Gesture): BreakoutDraft {
  const { level, ui } = start;
  if (ui.tool === 'select' && !gesture.erases) return selectOrMove(start, gesture);
  const erased: Paint = 'drop' in ui.paint ? { drop: null } : { sign: EMPTY };
  const paint = gesture.erases ? erased : ui.paint;
  const tiles = mirrored(start, squaresOf(start, gesture)).flatMap((square) =>
    painted(level, square, paint),
  );
  return { ui, level: lay(level, tiles) };
}

/** Some squares and, if strokes are mirrored, those across from them. */
export function mirrored(
  { level, ui }: BreakoutDraft,
  squares: readonly GridSquare[],
): readonly GridSquare[] {
  if (!ui.mirrors) return squares;
  return [
    ...squares,
    ...squares.map(({ column, row }) => ({ column: columnsOf(level) - 1 - column, row })),
  ];
}

/** Moves the selection with its bricks, or with a copy of them, no further than the grid's edge. */
export function moveSelection(
  draft: BreakoutDraft,
  by: GridSquare,
  copies: boolean,
): BreakoutDraft {
  const { level, ui } = draft;
  const block = selectionOf(draft);
  if (!block) return draft;
  const across = Math.max(-block.left, Math.min(by.column, columnsOf(level) - 1 - block.right));
  const down = Math.max(-block.top, Math.min(by.row, level.rows.length - 1 - block.bottom));
  const bricks = tilesIn(level, block).filter(({ sign }) => sign !== EMPTY);
  const moved = bricks.map((tile) => ({
    ...tile,
    column: tile.column + across,
    row: tile.row + down,
  }));
  const { left, top, right, bottom } = block;
  const selection = {
    left: left + across,
    top: top + down,
    right: right + across,
    bottom: bottom + down,
  };
  return {
    level: lay(level, [...(copies ? [] : bricks.map(emptied)), ...moved]),
    ui: { ...ui, selection },
  };
}

/** As much of the selection as is on the grid, which an undo may have shrunk. */
export function selectionOf({ level, ui: { selection } }: BreakoutDraft): Block | null {
  if (!selection) return null;
  const { left, top, right, bottom } = selection;
  return blockBetween(level, { column: left, row: top }, { column: right, row: bottom });
}

/** Whether a square is in the selection. */
export function isSelected(draft: BreakoutDraft, { column, row }: GridSquare): boolean {
  const block = selectionOf(draft);
  return (
    block !== null &&
    column >= block.left &&
    column <= block.right &&
    row >= block.top &&
    row <= block.bottom
  );
}

function squaresOf({ level, ui }: BreakoutDraft, gesture: Gesture): readonly GridSquare[] {
  const [from, to] = [squareAt(level, gesture.from), squareAt(level, gesture.to)];
  if (ui.tool === 'line') return lineBetween(from, to);
  if (ui.tool === 'fill') return regionAround(level, to);
  if (ui.tool === 'box') {
    const block = blockBetween(level, from, to);
    return block ? tilesIn(level, block) : [];
  }
  // A quick pointer skips squares.
  const path = gesture.path.map((point) => squareAt(level, point));
  return path.flatMap((square, index) => lineBetween(path[index - 1] ?? square, square));
}

function painted(level: BreakoutLevel, square: GridSquare, paint: Paint): Tile[] {
  const tile = tileAt(level, square);
  return tile ? [{ ...tile, ...paint }] : [];
}

function selectOrMove(start: BreakoutDraft, gesture: Gesture): BreakoutDraft {
  const { level, ui } = start;
  const [from, to] = [squareAt(level, gesture.from), squareAt(level, gesture.to)];
  if (!isSelected(start, from))
    return { level, ui: { ...ui, selection: blockBetween(level, from, to) } };
  return moveSelection(
    start,
    { column: to.column - from.column, row: to.row - from.row },
    gesture.shift,
  );
}
