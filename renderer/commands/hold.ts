import type { CommandId } from '../../shared/commands';
import { runCommand } from './command-runner';
import { control, currentSession } from '../session/session-host';

const REPEATING: readonly CommandId[] = ['undo', 'redo', 'step-back', 'step-forward'];

const REPEAT_DELAY_MILLISECONDS = 350;
const REPEAT_TICK_MILLISECONDS = 16;
const DOUBLING_SECONDS = 0.8;

// Steps a second. A step at input pace is a whole move, which the eye has to follow.
const REPEAT_RATES = { clock: { first: 15, top: 600 }, input: { first: 4, top: 20 } };

/** Runs a command for as long as its key or button is down, and gives the function that ends that. */
export function holdCommand(id: CommandId): () => void {
  if (id === 'run-backwards') {
    control((machine) => machine.goBack());
    return () => control((machine) => machine.letGo());
  }
  runCommand(id);
  return isRepeating(id) ? repeat(id) : () => undefined;
}

/** Whether a command repeats, ever faster, while it is held. */
export function isRepeating(id: CommandId): boolean {
  return REPEATING.includes(id);
}

function repeat(id: CommandId): () => void {
  const { first, top } = REPEAT_RATES[currentSession().machine.game.pace];
  const start = performance.now() + REPEAT_DELAY_MILLISECONDS;
  let due = 1;
  const timer = setInterval(() => {
    const seconds = (performance.now() - start) / 1000;
    if (seconds < 0) return;
    const rate = Math.min(top, first * 2 ** (seconds / DOUBLING_SECONDS));
    for (due += (rate * REPEAT_TICK_MILLISECONDS) / 1000; due >= 1; due--) runCommand(id);
  }, REPEAT_TICK_MILLISECONDS);
  const stop = (): void => {
    clearInterval(timer);
    window.removeEventListener('blur', stop);
  };
  window.addEventListener('blur', stop);
  return stop;
}
