/**
 * An immutable list that grows in constant time. Lists share one array for as long as each only
 * adds to the end of it; the first to add in the middle takes a copy.
 */
export class SharedList<Item> implements Iterable<Item> {
  private constructor(
    private readonly items: Item[],
    readonly length: number,
  ) {}

  /** A list of these items. */
  static of<Item>(...items: Item[]): SharedList<Item> {
    return new SharedList(items, items.length);
  }

  /** The item at an index below `length`. */
  at(index: number): Item {
    // `itemAt` sees arrays of every kind, which makes it too slow for each frame's input.
    const item = this.items[index];
    if (item === undefined) throw new RangeError(`There is no item ${index} of ${this.length}.`);
    return item;
  }

  /** The first `length` items. */
  take(length: number): SharedList<Item> {
    return new SharedList(this.items, Math.min(length, this.length));
  }

  /** This list with one more item. */
  append(item: Item): SharedList<Item> {
    const items = this.length === this.items.length ? this.items : this.items.slice(0, this.length);
    items.push(item);
    return new SharedList(items, items.length);
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
