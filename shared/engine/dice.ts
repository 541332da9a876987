import { itemAt } from './item-at';

const UINT32_VALUES = 0x1_0000_0000;
const GOLDEN_INCREMENT = 0x9e3779b9;

/**
 * A seeded random generator: a Weyl sequence through MurmurHash3's finaliser.
 *
 * A game's state holds only the number `state`. A step that needs luck makes dice from that number,
 * rolls them and stores their new `state`, so going back in time can never reroll anything.
 */
export class Dice {
  constructor(public state: number) {}

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + GOLDEN_INCREMENT) >>> 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / UINT32_VALUES;
  }

  /** A number from `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number from `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return low + Math.floor((high - low + 1) * this.next());
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of the items, each as likely as the next. */
  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.whole(0, items.length - 1));
  }

  /** The items in a random order. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.whole(0, left.length - 1), 1));
  }
}
