import { itemAt } from '../../../../shared/engine/item-at';
import { AREA } from '../../../../shared/games/boxball/area';
import type { BoxballLevel } from '../../../../shared/games/boxball/level';
import { t } from '../../../../shared/text/translate';
import { latticeOver, nudgeOf } from '../../draft';
import type { LevelEditor } from '../../level-editor';
import { drawLevel } from './drawing';
import { moved } from './edits';
import { Inspector } from './inspector';
import { drawOverlay, fallFrom } from './overlay';
import { paletteOf } from './palette';
import {
  change,
  hasRoom,
  remove,
  select,
  selectionOf,
  TOOL_NAMES,
  type BoxballUi,
  type Part,
} from './parts';
import { drag, handleAt, isAboveLine, partAt, stamped } from './tools';

const CURSOR_STEP_UNITS = 10;

/** Boxball's editor: parts hung in the stall, and a ball's fall among them. */
export const BOXBALL_EDITOR: LevelEditor<BoxballLevel, BoxballUi> = {
  game: 'boxball',
  initialUi: { tool: 'coconut', selected: null, trial: null },
  palette: paletteOf,
  Inspector,
  instructions({ level, ui: { tool } }) {
    const { list } = stamped(tool, AREA);
    if (!hasRoom(level, list)) return t('This level has no room for another part of this kind.');
    const adding = list === 'pegs' ? t('Click to add the part.') : t('Drag to draw the part.');
    return `${adding} ${t('Click above the line to see where a ball would fall. Right-click to erase.')}`;
  },
  drag,
  press(draft, key) {
    if (!selectionOf(draft)) return null;
    if (key === 'Esc') return select(draft, undefined);
    if (key === 'Delete' || key === 'Backspace') return remove(draft);
    const by = nudgeOf(key);
    return by ? change(draft, (part) => moved(part, by)) : null;
  },
  grid: () => latticeOver(AREA, CURSOR_STEP_UNITS),
  describe(draft, point) {
    const place = `${Math.round(point.x)}, ${Math.round(point.y)}`;
    const part = partAt(draft, point);
    const name = handleAt(draft, point)?.name ?? (part && nameOf(part));
    if (name) return `${place}: ${name}`;
    if (!isAboveLine(point)) return place;
    const fall = fallFrom(draft.level, point);
    return t('{place}: A ball lands at {x}', {
      place,
      x: Math.round(itemAt(fall, fall.length - 1).x),
    });
  },
  cursor: (draft, point) =>
    handleAt(draft, point)?.cursor ?? (partAt(draft, point) ? 'move' : 'crosshair'),
  draw: drawLevel,
  overlay: drawOverlay,
};

function nameOf(part: Part): string {
  if (part.list === 'pegs') return t(TOOL_NAMES[part.spec.kind]);
  return t(part.list === 'planks' ? TOOL_NAMES.plank : TOOL_NAMES.wind);
}
