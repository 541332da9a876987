const FIRST_CAPACITY = 256;
const EMPTY = 0;

/** Thrown by a table of the solver that has used all the memory that it may. */
export class TableFull extends Error {}

/** A set of keys that are each a few whole numbers. It numbers them as they come, from 0. */
export class KeySet {
  /** How many keys it holds. */
  size = 0;
  /** The keys one after another. A larger array takes its place as the set grows. */
  words: Int32Array;
  /** An open-addressed hash table, never over half full, of each key's number plus one. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(
    readonly width: number,
    /** How many keys it may hold: a power of two. */
    private readonly limit: number,
  ) {
    this.words = new Int32Array(width * FIRST_CAPACITY);
  }

  /** A key's number. A new key gets the next one. */
  add(key: Int32Array): number {
    const { width, words, slots } = this;
    const mask = slots.length - 1;
    let slot = hashOf(key, 0, width) & mask;
    for (let held = slots[slot] ?? EMPTY; held !== EMPTY; held = slots[slot] ?? EMPTY) {
      const at = (held - 1) * width;
      let same = 0;
      while (same < width && words[at + same] === key[same]) same++;
      if (same === width) return held - 1;
      slot = (slot + 1) & mask;
    }
    if (this.size * width === words.length) {
      this.grow();
      return this.add(key);
    }
    for (let word = 0; word < width; word++) words[this.size * width + word] = key[word] ?? 0;
    slots[slot] = ++this.size;
    return this.size - 1;
  }

  /** Copies the key that has a number into an array. */
  read(number: number, key: Int32Array): void {
    const { width, words } = this;
    for (let word = 0; word < width; word++) key[word] = words[number * width + word] ?? 0;
  }

  private grow(): void {
    if (this.size >= this.limit) throw new TableFull();
    const words = new Int32Array(2 * this.words.length);
    const slots = new Int32Array(2 * this.slots.length);
    const mask = slots.length - 1;
    words.set(this.words);
    for (let number = 0; number < this.size; number++) {
      let slot = hashOf(words, number * this.width, this.width) & mask;
      while (slots[slot] !== EMPTY) slot = (slot + 1) & mask;
      slots[slot] = number + 1;
    }
    this.words = words;
    this.slots = slots;
  }
}

function hashOf(words: Int32Array, from: number, width: number): number {
  let hash = 0;
  for (let word = from; word < from + width; word++) {
    hash = Math.imul(hash ^ (words[word] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
