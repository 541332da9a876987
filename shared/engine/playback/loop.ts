import { FRAMES_PER_SECOND } from '../game';
import type { Tick } from './driver';
import type { TimeMachine } from './time-machine';

// After a stall the loop drops the time beyond this, instead of racing to catch up.
const LONGEST_STEP_SECONDS = 0.1;

/** Hears of each frame that time runs forward into. Seeks and going back make no ticks. */
export interface Tickable {
  tick(tick: Tick): void;
}

/** Shows the moment, once for each refresh of the screen in which something may have changed. */
export interface Drawable {
  draw(): void;
}

/** Forgets the round before, when another takes its place. */
export interface Resettable {
  reset(): void;
}

/** A subscriber to the loop. */
export type Observer = Partial<Tickable & Drawable & Resettable>;

/** Asks for one call at the screen's next refresh, as `requestAnimationFrame` does. */
export type RefreshRequest = (callback: (milliseconds: number) => void) => void;

/** Drives a time machine from the screen's refreshes. When nothing moves, nothing runs. */
export class Loop {
  /** How many of the machine's seconds pass in a real one. */
  speed = 1;
  private readonly observers = new Set<Observer>();
  private machine: TimeMachine | null = null;
  private scheduled = false;
  private lastMilliseconds: number | null = null;

  constructor(private readonly requestRefresh: RefreshRequest) {}

  /** Adds an observer, and gives the function that removes it. */
  subscribe(observer: Observer): () => void {
    this.observers.add(observer);
    this.wake();
    return () => this.observers.delete(observer);
  }

  /** Changes to another round's time machine, or to none. */
  load(machine: TimeMachine | null): void {
    this.machine = machine;
    this.lastMilliseconds = null;
    for (const observer of this.observers) observer.reset?.();
    this.wake();
  }

  /** Runs at the next refresh. Call it after anything that may change the picture. */
  wake(): void {
    if (this.scheduled || !this.machine) return;
    this.scheduled = true;
    this.requestRefresh((milliseconds) => this.refresh(milliseconds));
  }

  private refresh(milliseconds: number): void {
    const { machine, lastMilliseconds: last } = this;
    this.scheduled = false;
    if (!machine) return;
    // Waking counts as one frame's time, so that the input which woke the loop shows at once.
    const seconds = last === null ? 1 / FRAMES_PER_SECOND : (milliseconds - last) / 1000;
    for (const tick of machine.advance(this.speed * Math.min(seconds, LONGEST_STEP_SECONDS))) {
      for (const observer of this.observers) observer.tick?.(tick);
    }
    for (const observer of this.observers) observer.draw?.();
    this.lastMilliseconds = machine.moving ? milliseconds : null;
    if (machine.moving) this.wake();
  }
}
