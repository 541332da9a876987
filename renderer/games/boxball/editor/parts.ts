import type { Point } from '../../../../shared/engine/geometry';
import {
  MOST_PARTS,
  type BoxballLevel,
  type PegSpec,
  type PlankSpec,
} from '../../../../shared/games/boxball/level';
import type { PegKind } from '../../../../shared/games/boxball/obstacles';
import type { WindSpec } from '../../../../shared/games/boxball/wind';
import { msg } from '../../../../shared/text/translate';
import { withChanges, withUi } from '../../draft';
import type { Draft } from '../../level-editor';

/** What a press on an empty place puts there. */
export type Tool = PegKind | 'plank' | 'wind';

/** What each kind of part is called. */
export const TOOL_NAMES: Readonly<Record<Tool, string>> = {
  pin: msg('Pin'),
  coconut: msg('Coconut'),
  drum: msg('Drum'),
  plank: msg('Plank'),
  wind: msg('Wind'),
};

/** Anything that hangs in the stall, with the name of the level's list that holds it. */
export type Part =
  | { readonly list: 'pegs'; readonly spec: PegSpec }
  | { readonly list: 'planks'; readonly spec: PlankSpec }
  | { readonly list: 'winds'; readonly spec: WindSpec };

/** Where in a level a part is kept. */
export interface PartId {
  readonly list: Part['list'];
  readonly index: number;
}

/** A part of a level. */
export type PlacedPart = Part & PartId;

/** What the author has in hand. */
export interface BoxballUi {
  readonly tool: Tool;
  readonly selected: PartId | null;
  /** Where a trial ball hangs, so that its fall stays in view while parts are moved. */
  readonly trial: Point | null;
}

/** A Boxball level being edited. */
export type BoxballDraft = Draft<BoxballLevel, BoxballUi>;

/** Every part, from the back to the front. */
export function partsOf({ winds, planks, pegs }: BoxballLevel): PlacedPart[] {
  return [
    ...winds.map((spec, index) => ({ list: 'winds' as const, spec, index })),
    ...planks.map((spec, index) => ({ list: 'planks' as const, spec, index })),
    ...pegs.map((spec, index) => ({ list: 'pegs' as const, spec, index })),
  ];
}

/** The selected part, unless an undo has taken it away. */
export function selectionOf(draft: BoxballDraft): PlacedPart | undefined {
  return partsOf(draft.level).find((part) => isSelected(draft, part));
}

/** Whether a level may have another part in one of its lists. */
export function hasRoom(level: BoxballLevel, list: Part['list']): boolean {
  return level[list].length < MOST_PARTS[list];
}

/** A draft with a part selected, or none. */
export function select(draft: BoxballDraft, id: PartId | undefined): BoxballDraft {
  return withUi(draft, { selected: id ? { list: id.list, index: id.index } : null });
}

/** A draft with the next part selected, which reaches one that others hide. */
export function selectNext(draft: BoxballDraft): BoxballDraft {
  const parts = partsOf(draft.level);
  return select(draft, parts[parts.findIndex((part) => isSelected(draft, part)) + 1] ?? parts[0]);
}

/** A draft with a part added and selected, if there is room. */
export function add(draft: BoxballDraft, part: Part): BoxballDraft {
  if (!hasRoom(draft.level, part.list)) return draft;
  const id = { list: part.list, index: draft.level[part.list].length };
  return select(splice(draft, id, [part.spec]), id);
}

/** A draft with the selected part changed. */
export function change(draft: BoxballDraft, edit: (part: Part) => Part): BoxballDraft {
  const part = selectionOf(draft);
  return part ? splice(draft, part, [edit(part).spec]) : draft;
}

/** A draft without the selected part. */
export function remove(draft: BoxballDraft): BoxballDraft {
  const part = selectionOf(draft);
  return part ? select(splice(draft, part, []), undefined) : draft;
}

function isSelected({ ui: { selected } }: BoxballDraft, { list, index }: PartId): boolean {
  return selected?.list === list && selected.index === index;
}

function splice(draft: BoxballDraft, { list, index }: PartId, specs: Part['spec'][]): BoxballDraft {
  const all: readonly Part['spec'][] = draft.level[list];
  return withChanges(draft, { [list]: all.toSpliced(index, 1, ...specs) });
}
