import type { Bridge, Calls } from '../../shared/calls/bridge';
import type { ArgsOf, ResultOf } from '../../shared/calls/call';
import type { InputTrack, Replay } from '../../shared/replay/replay';
import {
  detached,
  isReplay,
  joinTrack,
  mapTracks,
  PIECE_FRAMES,
  SENT_AHEAD,
  splitTrack,
  totalFrames,
  tracksOf,
} from '../../shared/replay/track-pieces';
import { TaskQueue } from '../../shared/task-queue';

/**
 * A bridge on which a long replay crosses in pieces, so that the window draws meanwhile. Requests
 * still arrive in the order that they were made.
 */
export class PiecewiseBridge implements Bridge {
  private readonly queue = new TaskQueue();

  constructor(private readonly bridge: Bridge) {}

  readonly listen: Bridge['listen'] = (notice, listener) => this.bridge.listen(notice, listener);

  async request<Name extends keyof Calls>(
    name: Name,
    ...args: ArgsOf<Calls[Name]>
  ): Promise<ResultOf<Calls[Name]>> {
    // The answer is wrapped so that the next request does not wait for it: it may take a dialog.
    const { answer } = await this.queue.add(async () => {
      for (const [index, arg] of args.entries()) {
        if (!isReplay(arg) || totalFrames(arg) <= PIECE_FRAMES) continue;
        await this.sendAhead(arg);
        Object.assign(args, { [index]: SENT_AHEAD });
      }
      return { answer: this.bridge.request(name, ...args) };
    });
    const result = await answer;
    if (isReplay(result))
      Object.assign(result, { main: await this.fetchRest(result, Number(args.at(-1))) });
    return result;
  }

  private async sendAhead(replay: Replay): Promise<void> {
    const outline = mapTracks(replay, ({ at }) => ({ at, inputs: new Int32Array(), checks: [] }));
    await this.bridge.request('pieces:begin', outline);
    for (const [index, track] of tracksOf(replay).entries()) {
      for (const piece of splitTrack(track)) {
        await this.bridge.request('pieces:send', index, detached(piece));
      }
    }
  }

  private async fetchRest({ main }: Replay, job: number): Promise<InputTrack> {
    const pieces = [main];
    for (let piece; (piece = await this.bridge.request('pieces:fetch', job));) pieces.push(piece);
    return joinTrack(pieces);
  }
}
