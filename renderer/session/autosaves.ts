import { TaskQueue } from '../../shared/task-queue';
import { Autosaver, type AutosaveNeeds } from './autosaver';
import type { Session } from './session';

/** Gives each session its autosaver, and keeps the writes of all of them in order. */
export class Autosaves {
  private current: Autosaver | null = null;
  private readonly writes = new TaskQueue();

  constructor(private readonly needs: AutosaveNeeds) {}

  /** Puts the round before aside, and gives the observer that saves this one. */
  observe(session: Session): Autosaver {
    this.current?.leave();
    if (this.current?.worthSaving) this.needs.displacements.leftWindow(this.current.session);
    return (this.current = new Autosaver(
      session,
      this.needs,
      (write) => void this.writes.add(write),
    ));
  }

  /** Saves the round in the window as one that was left cleanly. False if that failed. */
  async park(): Promise<boolean> {
    const saver = this.current;
    saver?.leave();
    await this.done();
    return !saver?.failing;
  }

  /** Resolves once every autosave asked for so far is on disk, or has failed. */
  done(): Promise<void> {
    return this.writes.caughtUp();
  }
}
