import { rulesKey, type GameId } from '../engine/game';

/** Each player has these autosave slots in every mode, so that one kind never displaces another. */
export const SLOT_KINDS = ['main', 'practice', 'race', 'challenge'] as const;

/** One of {@link SLOT_KINDS}. */
export type SlotKind = (typeof SLOT_KINDS)[number];

/** Names a player's slot of one kind, under one version of a mode's rules. */
export function slotKey(id: GameId, kind: SlotKind): string {
  return `${rulesKey(id)}#${kind}`;
}
