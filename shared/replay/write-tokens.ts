import type { Game } from '../engine/game';
import {
  InputCodec,
  unpackPointer,
  WORDS_PER_FRAME,
  type PackedInputs,
} from '../engine/history/input-codec';

/** The pointer word of the last of a run of inputs; 0, for no pointer, if the run is empty. */
export function lastPointer(inputs: PackedInputs): number {
  return inputs.at(-WORDS_PER_FRAME) ?? 0;
}

/** An actions word as a token spells it: in alphabetical order, and empty for no action. */
export function spellActions(codec: InputCodec, actions: number): string {
  const names = [...codec.held(actions), codec.once(actions)].filter((name) => name !== null);
  return names.sort().join('+');
}

/** Writes the spans of one track, in order. */
export class TokenWriter {
  private readonly codec: InputCodec;
  private readonly mixes = new Map<number, string>();

  /** `pointer` is the word of the frame before the first. */
  constructor(
    game: Game,
    private pointer: number,
  ) {
    this.codec = new InputCodec(game);
  }

  /** The text of the next span. */
  write(inputs: PackedInputs): string {
    const tokens: string[] = [];
    for (let word = 0; word < inputs.length;) {
      const first = word;
      const pointer = inputs[word] ?? 0;
      const actions = inputs[word + 1] ?? 0;
      while (inputs[word] === pointer && inputs[word + 1] === actions) word += WORDS_PER_FRAME;
      const count = (word - first) / WORDS_PER_FRAME;
      const frame = this.frame(pointer, actions);
      tokens.push(count > 1 ? `${frame}*${count}` : frame);
    }
    return tokens.join(' ');
  }

  private frame(pointer: number, actions: number): string {
    const mix = this.mixes.get(actions) ?? this.spell(actions);
    if (pointer === this.pointer) return mix || '.';
    this.pointer = pointer;
    const point = unpackPointer(pointer);
    const place = point ? `@${point.x},${point.y}` : '@out';
    return mix ? `${place}+${mix}` : place;
  }

  private spell(actions: number): string {
    const mix = spellActions(this.codec, actions);
    this.mixes.set(actions, mix);
    return mix;
  }
}
