const CHUNK_LENGTH = 16;

/**
 * A list that grows by one item in each frame, as plain data that no later frame changes. Tapes
 * share their full chunks, so adding an item copies only a few.
 */
export interface Tape<Item> {
  readonly chunks: readonly (readonly Item[])[];
  readonly tail: readonly Item[];
}

/** A tape of one item. */
export function tapeOf<Item>(item: Item): Tape<Item> {
  return { chunks: [], tail: [item] };
}

/** A tape with one more item. */
export function append<Item>({ chunks, tail }: Tape<Item>, item: Item): Tape<Item> {
  if (tail.length === CHUNK_LENGTH) return { chunks: [...chunks, tail], tail: [item] };
  return { chunks, tail: [...tail, item] };
}

/** A tape's items, oldest first. */
export function itemsOf<Item>({ chunks, tail }: Tape<Item>): Item[] {
  return [...chunks.flat(), ...tail];
}
