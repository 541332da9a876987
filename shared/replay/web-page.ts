// A web page is the whole arcade, and may carry a replay or a pack. That stands as it would in a file
// of its own, in a script element that browsers take for data.

/** The id of the element that holds what a page carries. */
export const CARRIED_IDS = { replay: 'rewind-arcade-replay', pack: 'rewind-arcade-pack' } as const;

/** What a page can carry. */
export type CarriedKind = keyof typeof CARRIED_IDS;
