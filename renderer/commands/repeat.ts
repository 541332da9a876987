import type { CommandId } from '../../shared/commands';
import type { Pace } from '../../shared/engine/playback/pace';

const REPEATING: readonly CommandId[] = ['undo', 'redo', 'step-back', 'step-forward'];

const REPEAT_DELAY_MILLISECONDS = 350;
const REPEAT_TICK_MILLISECONDS = 16;
const DOUBLING_SECONDS = 0.8;

/** Whether a command repeats while it is held. */
export function isRepeating(id: CommandId): boolean {
  return REPEATING.includes(id);
}

/** Takes a step again and again, ever faster, and gives the function that ends that. */
export function repeat(pace: Pace, step: () => void): () => void {
  const { first, top } = pace.repeatRates;
  const start = performance.now() + REPEAT_DELAY_MILLISECONDS;
  let due = 1;
  const timer = setInterval(() => {
    const seconds = (performance.now() - start) / 1000;
    if (seconds < 0) return;
    const rate = Math.min(top, first * 2 ** (seconds / DOUBLING_SECONDS));
    for (due += (rate * REPEAT_TICK_MILLISECONDS) / 1000; due >= 1; due--) step();
  }, REPEAT_TICK_MILLISECONDS);
  const stop = (): void => {
    clearInterval(timer);
    window.removeEventListener('blur', stop);
  };
  window.addEventListener('blur', stop);
  return stop;
}
