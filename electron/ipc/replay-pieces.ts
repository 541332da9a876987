import type { Replay, InputTrack } from '../../shared/replay/replay';
import { joinTrack, splitTrack } from '../../shared/replay/track-pieces';

/** The main process's end of the replays that cross to and from the page in pieces. */
export class ReplayPieces {
  private readonly unsent = new Map<number, InputTrack[]>();
  private autosaved: InputTrack | null = null;

  /** A replay that a job has read, with only the first piece of its main line. */
  first(job: number, replay: Replay): Replay {
    this.unsent.set(job, splitTrack(replay.main));
    return { ...replay, main: this.next(job) ?? replay.main };
  }

  /** A job's next piece, or null after the last. */
  next(job: number): InputTrack | null {
    const piece = this.unsent.get(job)?.shift();
    if (!piece) this.drop(job);
    // A view would take all of its buffer with it.
    return piece ? { ...piece, inputs: piece.inputs.slice() } : null;
  }

  /** Forgets what a job has left. */
  drop(job: number): void {
    this.unsent.delete(job);
  }

  /** An autosave in full: the start that its main line leaves out is that of the one before. */
  complete(autosave: Replay): Replay {
    const pieces = this.autosaved ? [this.autosaved, autosave.main] : [autosave.main];
    this.autosaved = joinTrack(pieces);
    return { ...autosave, main: this.autosaved };
  }
}
