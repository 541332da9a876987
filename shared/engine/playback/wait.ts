import type { WaitingMotions } from './motion';

/** What sets a new round going: nothing, the pointer moving on the field, or a key or click. */
export type Start = 'at-once' | 'on-move' | 'on-press';

/** What live play on the clock is waiting for. */
export type Wait =
  { readonly until: Start } | { readonly until: 'countdown'; readonly secondsLeft: number };

const SECONDS_PER_COUNT = 0.45;

/** Three, two, one: time to put a hand back on the keys. */
export const COUNTDOWN: Wait = { until: 'countdown', secondsLeft: 3 * SECONDS_PER_COUNT };

/** The wait after some seconds; null once it is over. A key or a click ends any wait. */
export function passTime(wait: Wait, seconds: number, input: WaitingMotions): Wait | null {
  if (input.hasPressed) return null;
  switch (wait.until) {
    case 'at-once':
      return null;
    case 'on-move':
      return input.hasPointed ? null : wait;
    case 'on-press':
      return wait;
    case 'countdown':
      return wait.secondsLeft > seconds
        ? { ...wait, secondsLeft: wait.secondsLeft - seconds }
        : null;
  }
}

/** The number that a countdown shows, or 0 if there is none. */
export function countOf(wait: Wait | null): number {
  return wait?.until === 'countdown'
    ? Math.min(3, Math.ceil(wait.secondsLeft / SECONDS_PER_COUNT))
    : 0;
}
