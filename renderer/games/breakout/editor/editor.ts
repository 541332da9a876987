import { COURT } from '../../../../shared/games/breakout/court';
import { cellOf, type BreakoutLevel } from '../../../../shared/games/breakout/level';
import { SIGNS } from '../../../../shared/games/breakout/signs';
import { msg, t } from '../../../../shared/text/translate';
import { nudgeOf, withUi } from '../../draft';
import type { LevelEditor } from '../../level-editor';
import { drawLevel, drawOverlay } from './drawing';
import { squareAt, tileAt, wholeOf } from './grid-edits';
import { GridSize } from './grid-size';
import { brickName, dropName } from './names';
import { clearBlock, paletteOf } from './palette';
import { drag, isSelected, moveSelection, selectionOf, type BreakoutUi, type Tool } from './tools';

const INSTRUCTIONS: Readonly<Record<Tool, string>> = {
  paint: msg('Drag to paint. Right-click to erase.'),
  line: msg('Drag from one end of a line to the other.'),
  box: msg('Drag from one corner of a box to the other.'),
  fill: msg('Click a square to fill it, and all the squares like it that it touches.'),
  select: msg('Drag to select bricks, then drag again to move them. Hold Shift to copy them.'),
};

/** Breakout's editor: a paint program whose pixels are bricks. */
export const BREAKOUT_EDITOR: LevelEditor<BreakoutLevel, BreakoutUi> = {
  game: 'breakout',
  initialUi: { tool: 'paint', paint: { sign: 'r' }, tint: 'red', mirrors: false, selection: null },
  palette: paletteOf,
  Inspector: GridSize,
  instructions: ({ ui }) =>
    'drop' in ui.paint && ui.tool === 'paint'
      ? t('Drag over bricks to hide a power-up in them. Right-click to take it out.')
      : t(INSTRUCTIONS[ui.tool]),
  drag,
  press(draft, key) {
    if (key === 'CmdOrCtrl+A')
      return withUi(draft, { tool: 'select', selection: wholeOf(draft.level) });
    if (!selectionOf(draft)) return null;
    if (key === 'Esc') return withUi(draft, { selection: null });
    if (key === 'Delete' || key === 'Backspace') return clearBlock(draft);
    const nudge = nudgeOf(key);
    return nudge ? moveSelection(draft, { column: nudge.x, row: nudge.y }, false) : null;
  },
  grid(level) {
    const cell = cellOf(level);
    return {
      origin: COURT,
      area: { width: COURT.width, height: cell.height * level.rows.length },
      cell,
    };
  },
  describe({ level }, point) {
    const tile = tileAt(level, squareAt(level, point));
    if (!tile) return '';
    const spec = SIGNS.get(tile.sign);
    const values = {
      column: tile.column + 1,
      row: tile.row + 1,
      brick: spec ? brickName(spec) : t('Empty'),
    };
    return tile.drop
      ? t('Column {column}, row {row}: {brick}, drops {drop}', {
          ...values,
          drop: dropName(tile.drop),
        })
      : t('Column {column}, row {row}: {brick}', values);
  },
  cursor: (draft, point) =>
    isSelected(draft, squareAt(draft.level, point)) ? 'move' : 'crosshair',
  draw: drawLevel,
  overlay: drawOverlay,
};
