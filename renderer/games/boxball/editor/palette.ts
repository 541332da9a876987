import { Copy, RotateCcw, RotateCw, StepForward, Trash2 } from 'lucide-react';
import type { BoxballLevel } from '../../../../shared/games/boxball/level';
import { PEG_KIND_NAMES } from '../../../../shared/games/boxball/obstacles';
import { t } from '../../../../shared/text/translate';
import { at } from '../../../drawing/paint';
import { withUi } from '../../draft';
import type { PaletteGroup, PaletteItem } from '../../level-editor';
import { shownText } from '../../view-text';
import { PART_LEGEND } from '../legend';
import { moved, turned } from './edits';
import {
  add,
  change,
  hasRoom,
  partsOf,
  remove,
  selectionOf,
  selectNext,
  TOOL_NAMES,
  type BoxballDraft,
  type BoxballUi,
  type Tool,
} from './parts';

type Item = PaletteItem<BoxballLevel, BoxballUi>;

const TOOLS: readonly Tool[] = [...PEG_KIND_NAMES, 'plank', 'wind'];
const COPY_OFFSET = { x: 30, y: 20 };

/** Each kind of part, and what can be done to the selected one. */
export function paletteOf(draft: BoxballDraft): PaletteGroup<BoxballLevel, BoxballUi>[] {
  return [
    // Translators: A verb, above the things that can be put in a level.
    { title: t('Place'), items: TOOLS.map((tool, index) => toolItem(draft.ui, tool, index)) },
    { title: t('Selection'), items: selectionItems(draft) },
  ];
}

function toolItem(ui: BoxballUi, tool: Tool, index: number): Item {
  const entry = PART_LEGEND[tool];
  return {
    label: t(TOOL_NAMES[tool]),
    meaning: entry && shownText(entry.meaning),
    key: String(index + 1),
    selected: ui.tool === tool,
    draw: (brush) => at(brush, 0, 0, () => entry?.draw(brush), 0.85),
    apply: (draft) => withUi(draft, { tool }),
  };
}

function selectionItems(draft: BoxballDraft): Item[] {
  const part = selectionOf(draft);
  const isFixed = !part || (part.list === 'pegs' && !part.spec.orbit);
  const turning = (way: number): Pick<Item, 'disabled' | 'apply'> => ({
    disabled: isFixed,
    apply: (each) => change(each, (selected) => turned(selected, way)),
  });
  return [
    {
      label: t('Next part'),
      key: 'N',
      icon: StepForward,
      disabled: partsOf(draft.level).length === 0,
      apply: selectNext,
    },
    { label: t('Turn left'), key: 'Q', icon: RotateCcw, ...turning(-1) },
    { label: t('Turn right'), key: 'E', icon: RotateCw, ...turning(1) },
    {
      label: t('Duplicate'),
      key: 'D',
      icon: Copy,
      disabled: !part || !hasRoom(draft.level, part.list),
      apply: (each) => (part ? add(each, moved(part, COPY_OFFSET)) : each),
    },
    { label: t('Delete'), icon: Trash2, disabled: !part, apply: remove },
  ];
}
