import type { Input } from '../input';

/** The `once` action that ends a loop early. */
export const LOOP_ACTION = 'loop';

/** The `once` action that lets a turn pass, which a turn-based mode must have to be hurried. */
export const WAIT_ACTION = 'wait';

/** A change in what a self does. `pointer` and `held` last until a later cue changes them. */
export interface Cue extends Partial<Input> {
  /** The tick that it first acts on. A loop's first is 1. */
  readonly at: number;
}

/** What one self does in its loop, in order of time. */
export type Script = readonly Cue[];

/** The input that a script gives for a tick. */
export function inputAt(script: Script, tick: number): Input {
  let input: Input = { pointer: null, held: [], once: null };
  for (const { at, once = null, ...lasting } of script) {
    if (at <= tick)
      input = { ...input, ...lasting, once: at === tick ? (once ?? input.once) : null };
  }
  return input;
}

/** A turn-based script from its moves, as in `E E wait N`. It ends its loop after the last. */
export function turns(moves: string): Script {
  return [...(moves.match(/\S+/g) ?? []), LOOP_ACTION].map((once, index) => ({
    at: index + 1,
    once,
  }));
}

/** The moves that {@link turns} made a script of. */
export function movesIn(script: Script): string {
  return script.flatMap(({ once }) => (once && once !== LOOP_ACTION ? once : [])).join(' ');
}
