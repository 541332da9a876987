/** Each player has these autosave slots in every mode, so that one kind never displaces another. */
export const SLOT_KINDS = ['main', 'practice', 'race', 'challenge'] as const;

/** One of {@link SLOT_KINDS}. */
export type SlotKind = (typeof SLOT_KINDS)[number];
