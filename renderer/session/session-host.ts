import { createStore } from 'zustand/vanilla';
import { Loop, type Observer } from '../../shared/engine/playback/loop';
import type { TimeMachine } from '../../shared/engine/playback/time-machine';
import type { Navigation } from '../services/navigation';
import type { Platform } from '../services/platform';
import type { Session } from './session';

const TAP_SOURCE = 'tap';

/** Holds the round in the window, which stays there, paused, while the player visits other screens. */
export class SessionHost {
  readonly store = createStore<{ readonly session: Session | null }>(() => ({ session: null }));
  /** The one loop. The scene, the clock, the sound and the autosaver all subscribe to it. */
  readonly loop: Loop;
  private readonly observerMakers: ((session: Session) => Observer)[] = [];
  private unsubscribers: readonly (() => void)[] = [];

  constructor(
    platform: Platform,
    private readonly navigation: Navigation,
  ) {
    this.loop = new Loop(platform.requestRefresh);
  }

  /** The round in the window, if there is one. */
  get current(): Session | null {
    return this.store.getState().session;
  }

  /** The same, if it is in front with nothing over it. */
  get inFront(): Session | null {
    return this.navigation.playInFront ? this.current : null;
  }

  /** Gives every session from now on an observer of its own, which is reset when it leaves. */
  observeEach(makeObserver: (session: Session) => Observer): void {
    this.observerMakers.push(makeObserver);
  }

  /** Puts a round in the window, in place of the one that was there. */
  enter(session: Session): void {
    this.replace(session);
    this.unsubscribers = this.observerMakers.map((make) => this.loop.subscribe(make(session)));
    this.navigation.showScreen('play');
  }

  /** Leaves the window with no round. */
  close(): void {
    if (this.navigation.place.screen === 'play') this.navigation.showScreen('arcade');
    this.replace(null);
  }

  /** Stops the round for something that came between the player and it. */
  interrupt(): void {
    this.withMachine((machine) => {
      machine.input.releaseAll();
      machine.interrupt();
    });
  }

  /** Presses and releases an action. It answers at once, even if the game stood still. */
  tap(action: string): void {
    this.withMachine((machine) => {
      machine.play();
      this.current?.press(TAP_SOURCE, action);
      machine.input.release(TAP_SOURCE);
    });
  }

  /** Does something to the time machine, if there is one, and has the result drawn. */
  withMachine(action: (machine: TimeMachine) => void): void {
    if (this.current) action(this.current.machine);
    this.loop.wake();
  }

  private replace(session: Session | null): void {
    this.store.setState({ session });
    this.loop.load(session?.machine ?? null);
    for (const unsubscribe of this.unsubscribers) unsubscribe();
    this.unsubscribers = [];
  }
}
