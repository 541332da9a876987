// Each keyframe keeps its own chain alive, at several times the size of a chunk.
const CHUNK_LENGTH = 16;

/**
 * A list that grows by one item in each frame, as plain data that no later frame changes. Its
 * newest items are a chain, which is rolled into a chunk before it is too deep to compare or copy.
 */
export interface Tape<Item> {
  readonly newest: Item;
  /** The tape before that, unless all of it is in `chunks`. */
  readonly before: Tape<Item> | null;
  readonly chunks: readonly (readonly Item[])[];
  readonly length: number;
}

/** A tape of one item. */
export function tapeOf<Item>(item: Item): Tape<Item> {
  return { newest: item, before: null, chunks: [], length: 1 };
}

/** A tape with one more item. */
export function append<Item>(tape: Tape<Item>, newest: Item): Tape<Item> {
  const { chunks, length } = tape;
  return length % CHUNK_LENGTH === 0
    ? { newest, before: null, chunks: [...chunks, chainOf(tape)], length: length + 1 }
    : { newest, before: tape, chunks, length: length + 1 };
}

/** A tape's items, oldest first. */
export function itemsOf<Item>(tape: Tape<Item>): Item[] {
  return Array<Item>().concat(...tape.chunks, chainOf(tape));
}

function chainOf<Item>(tape: Tape<Item>): Item[] {
  const items: Item[] = [];
  for (let link: Tape<Item> | null = tape; link; link = link.before) items.push(link.newest);
  return items.reverse();
}
