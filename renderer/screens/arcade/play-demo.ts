import type { Round } from '../../../shared/engine/history/round';
import { Loop } from '../../../shared/engine/playback/loop';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import type { Animator } from '../../components/still';

const REST_AT_END_MILLISECONDS = 1500;

interface Showing {
  /** The frame to begin at. */
  readonly from: number;
  /** Whether it runs a notch slower than it was played. */
  readonly slowly?: boolean;
  /** Called each time it has shown its end. */
  readonly onEnd?: () => void;
}

/** Plays a round in a picture, over and over. */
export function playDemo(demo: Round, { from, slowly, onEnd }: Showing): Animator {
  return (paint) => {
    const machine = new TimeMachine(demo, 'opened');
    const loop = new Loop((callback) => requestAnimationFrame(callback));
    let resting: ReturnType<typeof setTimeout> | null = null;
    function again(): void {
      resting = null;
      machine.rewind();
      loop.wake();
      onEnd?.();
    }

    machine.seek(from);
    if (slowly) machine.shiftSpeed('slower');
    machine.play();
    loop.load(machine);
    const unsubscribe = loop.subscribe({
      draw() {
        paint(machine.scene());
        if (!machine.moving) resting ??= setTimeout(again, REST_AT_END_MILLISECONDS);
      },
    });
    return () => {
      unsubscribe();
      machine.pause();
      if (resting) clearTimeout(resting);
    };
  };
}
