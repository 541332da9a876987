import { isDeepStrictEqual } from 'node:util';
import type { InputTrack, Replay } from '../../shared/replay/replay';
import {
  detached,
  joinTrack,
  mapTracks,
  SENT_AHEAD,
  splitTrack,
  tracksOf,
} from '../../shared/replay/track-pieces';

/** The main process's end of the replays that cross to and from the page in pieces. */
export class ReplayPieces {
  private readonly unsent = new Map<number, InputTrack[]>();
  private ahead: { readonly outline: Replay; readonly tracks: InputTrack[][] } | null = null;

  /** A replay that a job has read, with only the first piece of its main line. */
  first(job: number, replay: Replay): Replay {
    this.unsent.set(job, splitTrack(replay.main));
    return { ...replay, main: this.next(job) ?? replay.main };
  }

  /** A job's next piece, or null after the last. */
  next(job: number): InputTrack | null {
    const piece = this.unsent.get(job)?.shift();
    if (!piece) this.drop(job);
    return piece ? detached(piece) : null;
  }

  /** Forgets what a job has left. */
  drop(job: number): void {
    this.unsent.delete(job);
  }

  /** Begins a replay that the page sends ahead of its request. */
  begin(outline: Replay): void {
    this.ahead = { outline, tracks: tracksOf(outline).map((track) => [track]) };
  }

  /** Adds a piece to one of that replay's tracks. */
  add(track: number, piece: InputTrack): void {
    this.ahead?.tracks[track]?.push(piece);
  }

  /** A request's arguments, not yet checked, with that replay where it is referred to. */
  fillIn(args: unknown): unknown {
    if (!this.ahead || !Array.isArray(args)) return args;
    const { outline, tracks } = this.ahead;
    return args.map((arg: unknown) => {
      if (!isDeepStrictEqual(arg, SENT_AHEAD)) return arg;
      this.ahead = null;
      return mapTracks(outline, ({ at }, index) => joinTrack(tracks[index] ?? [], at));
    });
  }
}
