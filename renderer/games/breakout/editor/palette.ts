import {
  Ban,
  Dices,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Paintbrush,
  PaintBucket,
  Slash,
  Square,
  SquareDashed,
  SquareSplitHorizontal,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { TINTS, type Drop, type Tint } from '../../../../shared/games/breakout/brick';
import { CELL } from '../../../../shared/games/breakout/court';
import type { BreakoutLevel } from '../../../../shared/games/breakout/level';
import { POWERS } from '../../../../shared/games/breakout/power';
import { EMPTY, SIGNS } from '../../../../shared/games/breakout/signs';
import { msg, t } from '../../../../shared/text/translate';
import { withUi } from '../../draft';
import type { PaletteGroup, PaletteItem } from '../../level-editor';
import { shownText } from '../../view-text';
import { BRICK_LEGEND } from '../legend';
import { POWER_LOOKS } from '../power-looks';
import { capsuleSprite } from '../power-ups';
import { drawBrick } from './drawing';
import { emptied, flip, lay, tilesIn, wholeOf, type Block } from './grid-edits';
import { brickName, dropName } from './names';
import { selectionOf, type BreakoutDraft, type BreakoutUi, type Paint, type Tool } from './tools';

type Item = PaletteItem<BreakoutLevel, BreakoutUi>;

const TOOLS: readonly (readonly [Tool, label: string, key: string, LucideIcon])[] = [
  ['paint', msg('Paint'), 'B', Paintbrush],
  ['line', msg('Line'), 'L', Slash],
  ['box', msg('Box'), 'R', Square],
  ['fill', msg('Fill'), 'F', PaintBucket],
  ['select', msg('Select'), 'S', SquareDashed],
];

/** The tools, every kind of brick, and every drop. */
export function paletteOf({ ui }: BreakoutDraft): PaletteGroup<BreakoutLevel, BreakoutUi>[] {
  const { tint } = ui;
  const kinds = [...SIGNS].filter(([, spec]) =>
    spec.kind === 'tough' ? spec.tint === tint : spec.kind !== 'glass',
  );
  const glass = TINTS.map((each, index) => ({
    ...brickItem(ui, each.charAt(0), each),
    key: String(index + 1),
  }));
  const eraser = { ...paintItem(ui, t('Eraser'), { sign: EMPTY }), icon: Eraser, key: 'E' };
  return [
    { title: t('Tool'), items: [...toolItems(ui), ...blockItems(ui)] },
    {
      title: t('Brick'),
      items: [...glass, eraser, ...kinds.map(([sign]) => brickItem(ui, sign, tint))],
    },
    // Translators: A noun: the power-up that falls from a brick.
    {
      title: t('Drop'),
      items: [...POWERS, 'any' as const, null].map((drop) => dropItem(ui, drop)),
    },
  ];
}

/** A draft with the selection emptied, or with none the whole grid. */
export function clearBlock(draft: BreakoutDraft): BreakoutDraft {
  return onBlock(draft, (level, block) => lay(level, tilesIn(level, block).map(emptied)));
}

function toolItems(ui: BreakoutUi): Item[] {
  return TOOLS.map(([tool, label, key, icon]) => ({
    label: t(label),
    key,
    icon,
    selected: ui.tool === tool,
    apply: (draft) => withUi(draft, { tool, selection: null }),
  }));
}

function blockItems({ mirrors, selection }: BreakoutUi): Item[] {
  const meaning = selection
    ? t('Changes the bricks that are selected.')
    : t('Changes the whole level.');
  const flipping =
    (axis: 'column' | 'row'): Item['apply'] =>
    (draft) =>
      onBlock(draft, (level, block) => flip(level, block, axis));
  return [
    {
      label: t('Mirror'),
      meaning: t('Whatever you paint is also painted on the other side.'),
      key: 'X',
      icon: SquareSplitHorizontal,
      selected: mirrors,
      apply: (draft) => withUi(draft, { mirrors: !mirrors }),
    },
    {
      label: t('Flip left to right'),
      meaning,
      key: 'H',
      icon: FlipHorizontal2,
      apply: flipping('column'),
    },
    {
      label: t('Flip top to bottom'),
      meaning,
      key: 'V',
      icon: FlipVertical2,
      apply: flipping('row'),
    },
    { label: t('Clear'), meaning, icon: Trash2, apply: clearBlock },
  ];
}

function brickItem(ui: BreakoutUi, sign: string, tint: Tint): Item {
  const spec = SIGNS.get(sign) ?? { kind: 'glass', tint };
  const item = paintItem(ui, brickName(spec), { sign });
  const entry = BRICK_LEGEND.find(({ kind }) => kind === spec.kind);
  return {
    ...item,
    meaning: entry && shownText(entry.meaning),
    draw: (brush) => drawBrick(brush, spec, { x: 0, y: 0 }, CELL),
    apply: (draft) => withUi(item.apply(draft), { tint }),
  };
}

function dropItem(ui: BreakoutUi, drop: Drop | null): Item {
  const item = paintItem(ui, dropName(drop), { drop });
  if (drop === null) return { ...item, icon: Ban };
  if (drop === 'any') return { ...item, icon: Dices };
  return {
    ...item,
    meaning: t(POWER_LOOKS[drop].meaning),
    draw: (brush) => capsuleSprite(drop).draw(brush, 0, 0),
  };
}

function paintItem(ui: BreakoutUi, label: string, paint: Paint): Item {
  const selected = JSON.stringify(paint) === JSON.stringify(ui.paint);
  const tool = ui.tool === 'select' ? 'paint' : ui.tool;
  return { label, selected, apply: (draft) => withUi(draft, { paint, tool, selection: null }) };
}

function onBlock(
  draft: BreakoutDraft,
  edit: (level: BreakoutLevel, block: Block) => BreakoutLevel,
): BreakoutDraft {
  return { ...draft, level: edit(draft.level, selectionOf(draft) ?? wholeOf(draft.level)) };
}
