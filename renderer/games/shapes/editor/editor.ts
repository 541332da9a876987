import { moveTo } from '../../../../shared/games/shapes/edits';
import { FIELD } from '../../../../shared/games/shapes/grid';
import { BODY } from '../../../../shared/games/shapes/handles';
import { shapeOf, type FitLevel } from '../../../../shared/games/shapes/level';
import { STUDIO } from '../../../../shared/games/shapes/studio';
import { msg, t } from '../../../../shared/text/translate';
import { latticeOver, nudgeOf, withUi } from '../../draft';
import type { LevelEditor } from '../../level-editor';
import { SHAPE_NAMES } from '../names';
import { cursorFor } from '../selection';
import { drawLevel, drawOverlay } from './drawing';
import { sheetFromStudio } from './from-studio';
import { Inspector } from './inspector';
import { COLOUR_NAMES, paletteOf } from './palette';
import { remove, reshape, selectionOf, type ShapesUi } from './pieces';
import { drag, handleAt, pieceAt, RULING_UNITS } from './tools';

/** Shapes' editor: a Fit sheet, drawn with the Studio's handles. */
export const SHAPES_EDITOR: LevelEditor<FitLevel, ShapesUi> = {
  game: 'shapes',
  initialUi: { tool: 'select', ink: 'yellow', selected: null },
  palette: paletteOf,
  Inspector,
  instructions({ level, ui }) {
    if (ui.tool !== 'select') return t('Drag to draw the shape, or click to place it.');
    if (level.pieces.length === 0)
      return t('Pick a shape to draw, from the palette or with 1 to 5.');
    return t('Drag a piece or its handles. Hold Shift to ignore the grid. Right-click to erase.');
  },
  drag,
  press(draft, key) {
    const isSelected = selectionOf(draft) !== null;
    if (key === 'Esc' && (isSelected || draft.ui.tool !== 'select')) {
      return withUi(draft, { tool: 'select', selected: null });
    }
    if (!isSelected) return null;
    if (key === 'Delete' || key === 'Backspace') return remove(draft);
    const by = nudgeOf(key);
    return by ? reshape(draft, (shape) => moveTo(shape, shape.x + by.x, shape.y + by.y)) : null;
  },
  grid: () => latticeOver(FIELD, RULING_UNITS),
  describe({ level }, point) {
    const place = `${Math.round(point.x)}, ${Math.round(point.y)}`;
    const index = pieceAt(level, point) ?? -1;
    const piece = level.pieces[index];
    if (!piece) return place;
    const [shape, colour] = [t(SHAPE_NAMES[piece.kind]), t(COLOUR_NAMES[piece.ink])];
    return t('{place}: Piece {number} ({shape}, {colour})', {
      place,
      number: index + 1,
      shape,
      colour,
    });
  },
  cursor(draft, point) {
    if (draft.ui.tool !== 'select') return 'crosshair';
    const handle = handleAt(draft, point);
    const piece = handle
      ? selectionOf(draft)
      : draft.level.pieces[pieceAt(draft.level, point) ?? -1];
    return piece ? cursorFor(shapeOf(piece), handle ?? BODY, false) : 'default';
  },
  draw: drawLevel,
  overlay: drawOverlay,
  adopts: { mode: STUDIO.id.mode, label: msg('From a drawing'), levelOf: sheetFromStudio },
};
