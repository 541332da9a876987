import type { Game } from '../game';
import type { Point } from '../geometry';
import { NO_INPUT, type Controls, type Input } from '../input';

/**
 * A run of inputs, two words to a frame: the pointer, then the actions. Both are 0 for no input.
 * This layout lives only in memory, so it may change without breaking any file.
 */
export type PackedInputs = Int32Array;

/** See {@link PackedInputs}. */
export const WORDS_PER_FRAME = 2;

const HALF_WORD_BITS = 16;
const HALF_WORD_MASK = 0xffff;
const POINTER_BIAS = 0x8000;

/** How many frames a run of inputs holds. */
export function frameCount(inputs: PackedInputs): number {
  return inputs.length / WORDS_PER_FRAME;
}

/** The frames from `start` up to `end`, without a copy. */
export function sliceFrames(inputs: PackedInputs, start: number, end: number): PackedInputs {
  return inputs.subarray(start * WORDS_PER_FRAME, end * WORDS_PER_FRAME);
}

/** A frame's first word. The pointer must be whole and within `POINTER_LIMIT`. */
export function packPointer(pointer: Point | null): number {
  if (pointer === null) return 0;
  return ((pointer.x + POINTER_BIAS) << HALF_WORD_BITS) | (pointer.y + POINTER_BIAS);
}

/** The reverse of {@link packPointer}. */
export function unpackPointer(word: number): Point | null {
  if (word === 0) return null;
  return { x: (word >>> HALF_WORD_BITS) - POINTER_BIAS, y: (word & HALF_WORD_MASK) - POINTER_BIAS };
}

/** Packs and unpacks the inputs of one game. */
export class InputCodec {
  private readonly heldActions: readonly string[];
  private readonly onceActions: readonly string[];
  /** Each set of held actions is listed once, so that unpacking allocates no arrays. */
  private readonly heldByMask: (readonly string[] | undefined)[] = [];

  constructor(private readonly game: Game) {
    const names = Object.keys(game.actions);
    this.heldActions = names.filter((name) => game.actions[name] === 'held');
    this.onceActions = names.filter((name) => game.actions[name] === 'once');
  }

  /** A frame's second word: a bit for each held action, and above those the `once` action. */
  packActions({ held, once }: Pick<Input, 'held' | 'once'>): number {
    let word = once === null ? 0 : (this.indexOf(once, this.onceActions) + 1) << HALF_WORD_BITS;
    for (const action of held) word |= 1 << this.indexOf(action, this.heldActions);
    return word;
  }

  /** Packs a run of inputs. */
  pack(inputs: readonly Input[]): PackedInputs {
    const words = new Int32Array(inputs.length * WORDS_PER_FRAME);
    inputs.forEach((input, frame) => {
      words[frame * WORDS_PER_FRAME] = packPointer(input.pointer);
      words[frame * WORDS_PER_FRAME + 1] = this.packActions(input);
    });
    return words;
  }

  /** The held actions in an actions word, in the order that the game declares them. */
  held(actions: number): readonly string[] {
    const mask = actions & HALF_WORD_MASK;
    if (mask === 0) return NO_INPUT.held;
    return (this.heldByMask[mask] ??= this.heldActions.filter((_, bit) => mask & (1 << bit)));
  }

  /** The `once` action in an actions word. */
  once(actions: number): string | null {
    const number = actions >>> HALF_WORD_BITS;
    return number === 0 ? null : (this.onceActions[number - 1] ?? null);
  }

  /** What a game sees of a frame, given that frame's words and those of the one before. */
  controls(pointer: number, actions: number, lastPointer: number, lastActions: number): Controls {
    return {
      pointer: unpackPointer(pointer),
      held: this.held(actions),
      once: this.once(actions),
      pressed: this.held(actions & ~lastActions),
      released: this.held(lastActions & ~actions),
      pointerMoved: pointer !== lastPointer,
    };
  }

  private indexOf(action: string, actions: readonly string[]): number {
    const index = actions.indexOf(action);
    if (index < 0) throw new RangeError(`"${action}" is no such action of ${this.game.title}.`);
    return index;
  }
}
