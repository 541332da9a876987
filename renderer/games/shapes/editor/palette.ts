import {
  BringToFront,
  Copy,
  MousePointer2,
  RotateCcw,
  RotateCw,
  SendToBack,
  StepForward,
  Trash2,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react';
import { ORIGIN } from '../../../../shared/engine/geometry';
import { growBy, turnTo } from '../../../../shared/games/shapes/edits';
import { INK_NAMES, type FitLevel, type Ink } from '../../../../shared/games/shapes/level';
import { KINDS } from '../../../../shared/games/shapes/record';
import { NEW_SHAPE } from '../../../../shared/games/shapes/studio';
import { Rectangle } from '../../../../shared/shapes/rectangle';
import { msg, t } from '../../../../shared/text/translate';
import { withUi } from '../../draft';
import type { PaletteGroup, PaletteItem } from '../../level-editor';
import { fillShape } from '../figure';
import { SHAPE_NAMES } from '../names';
import { INKS } from '../palette';
import {
  change,
  duplicate,
  isFull,
  remove,
  reorder,
  reshape,
  selectionOf,
  selectNext,
  type ShapesDraft,
  type ShapesUi,
} from './pieces';
import { RULING_UNITS } from './tools';

type Item = PaletteItem<FitLevel, ShapesUi>;

const SWATCH_SCALE = 0.22;
const TURN_DEGREES = 15;

/** What each ink is called. */
export const COLOUR_NAMES: Readonly<Record<Ink, string>> = {
  red: msg('Red'),
  yellow: msg('Yellow'),
  green: msg('Green'),
  blue: msg('Blue'),
  pink: msg('Pink'),
  white: msg('White'),
};

/** The tools, the colours, and what can be done to the selected piece. */
export function paletteOf(draft: ShapesDraft): PaletteGroup<FitLevel, ShapesUi>[] {
  const ink = selectionOf(draft)?.ink ?? draft.ui.ink;
  return [
    { title: t('Draw'), items: kindItems(draft) },
    { title: t('Colour'), items: INK_NAMES.map((each) => inkItem(each, each === ink)) },
    { title: t('Piece'), items: pieceItems(draft) },
  ];
}

function kindItems({ level, ui }: ShapesDraft): Item[] {
  const kinds = KINDS.map((kind, index): Item => {
    const shape = NEW_SHAPE[kind](ORIGIN);
    const [width, height] = [shape.width * SWATCH_SCALE, shape.height * SWATCH_SCALE];
    return {
      label: t(SHAPE_NAMES[kind]),
      key: String(index + 1),
      selected: ui.tool === kind,
      disabled: isFull(level),
      draw: (brush) => fillShape(brush, shape.with({ width, height }), INKS[ui.ink]),
      apply: (draft) => withUi(draft, { tool: kind, selected: null }),
    };
  });
  const select: Item = {
    label: t('Select'),
    key: 'S',
    icon: MousePointer2,
    selected: ui.tool === 'select',
    apply: (draft) => withUi(draft, { tool: 'select' }),
  };
  return [...kinds, select];
}

function inkItem(ink: Ink, selected: boolean): Item {
  return {
    label: t(COLOUR_NAMES[ink]),
    selected,
    draw: (brush) => fillShape(brush, new Rectangle(ORIGIN, 40, 22), INKS[ink]),
    apply: (draft) => withUi(change(draft, { ink }), { ink }),
  };
}

function pieceItems(draft: ShapesDraft): Item[] {
  const index = selectionOf(draft)?.index;
  const count = draft.level.pieces.length;
  const item = (
    label: string,
    key: string | undefined,
    icon: LucideIcon,
    apply: Item['apply'],
    isPointless = false,
  ): Item => ({ label, key, icon, apply, disabled: index === undefined || isPointless });
  const turning = (degrees: number) => (each: ShapesDraft) =>
    reshape(each, (shape) => turnTo(shape, shape.rotation + degrees));
  const growing = (units: number) => (each: ShapesDraft) =>
    reshape(each, (shape) => growBy(shape, units));
  return [
    { ...item(t('Next piece'), 'N', StepForward, selectNext), disabled: count === 0 },
    item(t('Duplicate'), 'D', Copy, duplicate, isFull(draft.level)),
    item(t('Send back'), 'B', SendToBack, (each) => reorder(each, -1), index === 0),
    item(t('Bring forward'), 'F', BringToFront, (each) => reorder(each, 1), index === count - 1),
    item(t('Delete'), undefined, Trash2, remove),
    item(t('Turn left'), 'Q', RotateCcw, turning(-TURN_DEGREES)),
    item(t('Turn right'), 'E', RotateCw, turning(TURN_DEGREES)),
    item(t('Shrink'), 'Z', ZoomOut, growing(-RULING_UNITS)),
    item(t('Grow'), 'X', ZoomIn, growing(RULING_UNITS)),
  ];
}
