import type { Bridge, Channels } from '../../shared/ipc';
import type { Replay } from '../../shared/replay/replay';
import {
  detached,
  fitsOnePiece,
  mapTracks,
  SENT_AHEAD,
  splitTrack,
  tracksOf,
} from '../../shared/replay/track-pieces';
import { TaskQueue } from '../../shared/task-queue';

/**
 * A bridge on which a long replay goes ahead of its request, in pieces, so that the window draws
 * meanwhile. Requests still arrive in the order that they were made.
 */
export class PiecewiseBridge implements Bridge {
  private readonly queue = new TaskQueue();

  constructor(private readonly bridge: Bridge) {}

  readonly listen: Bridge['listen'] = (notice, listener) => this.bridge.listen(notice, listener);

  async request<Channel extends keyof Channels>(
    channel: Channel,
    ...args: Parameters<Channels[Channel]>
  ): Promise<ReturnType<Channels[Channel]>> {
    // The answer is wrapped so that the next request does not wait for it: it may take a dialog.
    const { answer } = await this.queue.add(async () => {
      for (const [index, arg] of args.entries()) {
        if (!isReplay(arg) || fitsOnePiece(arg)) continue;
        await this.sendAhead(arg);
        Object.assign(args, { [index]: SENT_AHEAD });
      }
      return { answer: this.bridge.request(channel, ...args) };
    });
    return answer;
  }

  private async sendAhead(replay: Replay): Promise<void> {
    const outline = mapTracks(replay, ({ at }) => ({ at, inputs: new Int32Array(), checks: [] }));
    await this.bridge.request('replay:send', outline);
    for (const [index, track] of tracksOf(replay).entries()) {
      for (const piece of splitTrack(track)) {
        await this.bridge.request('replay:send-on', index, detached(piece));
      }
    }
  }
}

function isReplay(value: unknown): value is Replay {
  return typeof value === 'object' && value !== null && 'main' in value && 'branches' in value;
}
