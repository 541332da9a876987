import { clamp } from '../../../../shared/engine/maths';
import { moveTo } from '../../../../shared/games/shapes/edits';
import { SQUARE_UNITS } from '../../../../shared/games/shapes/grid';
import { MOST_PIECES, pieceOf, shapeOf } from '../../../../shared/games/shapes/level';
import type { FitLevel, Ink, PieceSpec } from '../../../../shared/games/shapes/level';
import type { Shape, ShapeKind } from '../../../../shared/shapes/shape';
import { withChanges, withUi } from '../../draft';
import type { Draft } from '../../level-editor';

/** What the author has in hand. */
export interface ShapesUi {
  readonly tool: ShapeKind | 'select';
  /** That of the next piece. */
  readonly ink: Ink;
  /** An index into the pieces. */
  readonly selected: number | null;
}

/** A Fit sheet being edited. */
export type ShapesDraft = Draft<FitLevel, ShapesUi>;

/** The selected piece, unless an undo has taken it away. */
export function selectionOf({ level, ui }: ShapesDraft): (PieceSpec & { index: number }) | null {
  const index = ui.selected ?? -1;
  const piece = level.pieces[index];
  return piece ? { ...piece, index } : null;
}

/** Whether a sheet has room for no more pieces. */
export function isFull({ pieces }: FitLevel): boolean {
  return pieces.length >= MOST_PIECES;
}

/** A draft with a piece added in front and selected, if there is room. */
export function add(draft: ShapesDraft, ink: Ink, shape: Shape): ShapesDraft {
  const { pieces } = draft.level;
  if (isFull(draft.level)) return draft;
  const added = withChanges(draft, { pieces: [...pieces, pieceOf(ink, shape)] });
  return withUi(added, { selected: pieces.length });
}

/** A draft with some of the selected piece changed. */
export function change(draft: ShapesDraft, changes: Partial<PieceSpec>): ShapesDraft {
  const piece = selectionOf(draft);
  if (!piece) return draft;
  const next = { ...piece, ...changes };
  const pieces = draft.level.pieces.with(piece.index, pieceOf(next.ink, shapeOf(next)));
  return withChanges(draft, { pieces });
}

/** A draft with the selected piece moved, turned or resized. */
export function reshape(draft: ShapesDraft, edit: (shape: Shape) => Shape): ShapesDraft {
  const piece = selectionOf(draft);
  return piece ? change(draft, pieceOf(piece.ink, edit(shapeOf(piece)))) : draft;
}

/** A draft without the selected piece. */
export function remove(draft: ShapesDraft): ShapesDraft {
  const pieces = draft.level.pieces.filter((_, index) => index !== draft.ui.selected);
  return withUi(withChanges(draft, { pieces }), { selected: null });
}

/** A draft with a copy of the selected piece, a square further down and to the right. */
export function duplicate(draft: ShapesDraft): ShapesDraft {
  const piece = selectionOf(draft);
  if (!piece) return draft;
  const copy = moveTo(shapeOf(piece), piece.x + SQUARE_UNITS, piece.y + SQUARE_UNITS);
  return add(draft, piece.ink, copy);
}

/** A draft with the selected piece some places nearer the front, which is later in play. */
export function reorder(draft: ShapesDraft, places: number): ShapesDraft {
  const piece = selectionOf(draft);
  if (!piece) return draft;
  const pieces = [...draft.level.pieces];
  const selected = clamp(piece.index + places, 0, pieces.length - 1);
  pieces.splice(selected, 0, ...pieces.splice(piece.index, 1));
  return withUi(withChanges(draft, { pieces }), { selected });
}

/** A draft with the next piece selected, which reaches one that others hide. */
export function selectNext(draft: ShapesDraft): ShapesDraft {
  const next = (selectionOf(draft)?.index ?? -1) + 1;
  return withUi(draft, { tool: 'select', selected: next < draft.level.pieces.length ? next : 0 });
}
