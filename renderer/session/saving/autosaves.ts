import type { Session } from '../session';
import { Autosaver, type AutosaveNeeds } from './autosaver';

/** Gives each session its autosaver. */
export class Autosaves {
  private current: Autosaver | null = null;

  constructor(private readonly needs: AutosaveNeeds) {}

  /** Puts the round before aside, and gives the observer that saves this one. */
  observe(session: Session): Autosaver {
    this.park();
    if (this.current?.worthSaving) this.needs.displacements.leftWindow(this.current.session);
    return (this.current = new Autosaver(session, this.needs));
  }

  /** Has the round in the window saved as one that was left cleanly. */
  park(): void {
    this.current?.leave();
  }
}
