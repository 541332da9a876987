import { modeKey } from '../../shared/engine/game';
import { Autosaver, type AutosaveNeeds } from './autosaver';
import type { Session } from './session';

/** Gives each session its autosaver, and keeps the writes of all of them in order. */
export class Autosaves {
  private current: Autosaver | null = null;
  private writes: Promise<void> = Promise.resolve();

  constructor(private readonly needs: AutosaveNeeds) {}

  /** Puts the round before aside, and gives the observer that saves this one. */
  observe(session: Session): Autosaver {
    const old = this.current?.session;
    const sameMode = old && modeKey(old.view.game.id) === modeKey(session.view.game.id);
    this.current?.leave(sameMode && session.origin === session.view.starts ? 'finished' : 'parked');
    return (this.current = new Autosaver(session, this.needs, (write) => {
      this.writes = this.writes.then(write);
    }));
  }

  /** Saves the round in the window as one that was left cleanly. */
  park(): Promise<void> {
    this.current?.leave('parked');
    return this.done();
  }

  /** Resolves once every autosave asked for so far is on disk, or has failed. */
  done(): Promise<void> {
    return this.writes;
  }
}
