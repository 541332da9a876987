import type { Drawable } from '../../shared/engine/loop';
import type { TimeMachine } from '../../shared/engine/time-machine';

// Nobody reads digits faster than this, and each change has the page laid out and painted again.
const PACE_MILLISECONDS = 45;

/** Draws at every third refresh while a game on the clock runs by itself, and otherwise at each. */
export function throttled(machine: TimeMachine, draw: () => void): Drawable {
  let due = 0;
  return {
    draw() {
      const { pace, moving, transport } = machine;
      const running = pace.realTime && moving && transport.speed === 1;
      if (running && performance.now() < due) return;
      due = running ? performance.now() + PACE_MILLISECONDS : 0;
      draw();
    },
  };
}
