import type { Drawable } from '../../shared/engine/playback/loop';
import type { TimeMachine } from '../../shared/engine/playback/time-machine';

// Nobody reads digits faster than this, and each change widens what goes to the screen.
const PACE_MILLISECONDS = 45;

/** Draws at every third refresh while the game is running, and otherwise at each. */
export function throttled(machine: TimeMachine, draw: () => void): Drawable {
  let due = 0;
  return {
    draw() {
      const running = isRunning(machine);
      if (running && performance.now() < due) return;
      due = running ? performance.now() + PACE_MILLISECONDS : 0;
      draw();
    },
  };
}

function isRunning({ pace, moving, transport }: TimeMachine): boolean {
  return pace.realTime && moving && transport.speed === 1;
}
