import { useCallback, type ReactNode } from 'react';
import { frameCount, sliceFrames } from '../../shared/engine/input-codec';
import type { Line } from '../../shared/engine/line';
import type { FileHandle, LibraryEntry } from '../../shared/ipc';
import { Still } from '../components/still';
import { useLoaded } from '../components/use-loaded';
import type { Services } from '../components/use-services';
import type { Platform } from '../services/platform';
import { fetchReplay, simulateReplay } from '../session/read-round';

// Five minutes in, a picture says as much about a long round as its middle would.
const DEEPEST_FRAME = 18_000;

let queue: Promise<Line | null> = Promise.resolve(null);

/** A picture of a kept round. It is simulated when it comes on screen, one round at a time. */
export function Thumbnail({ entry }: { readonly entry: LibraryEntry }): ReactNode {
  const { file, kept, frames } = entry;
  const { token, name } = file;
  const line = useLoaded(
    useCallback(
      ({ platform }: Services, signal: AbortSignal) => {
        // A round that can be continued shows where it stands; any other, the thick of play.
        const frame = kept === 'continue' ? frames : null;
        const turn = queue.then(() => playTo(platform, { token, name }, frame, signal));
        // A file that cannot be read has no picture. Watching it tells why.
        return (queue = turn.catch(() => null));
      },
      [token, name, kept, frames],
    ),
  );
  return line && <Still line={line} frame={line.length} />;
}

async function playTo(
  platform: Platform,
  file: FileHandle,
  frame: number | null,
  signal: AbortSignal,
): Promise<Line> {
  signal.throwIfAborted();
  const replay = await fetchReplay(platform, file, signal);
  const total = frameCount(replay.main.inputs);
  const last = frame ?? Math.min(DEEPEST_FRAME, Math.ceil(0.6 * total));
  const main = {
    at: 0,
    inputs: sliceFrames(replay.main.inputs, 0, Math.min(last, total)),
    checks: [],
  };
  return (await simulateReplay({ ...replay, main, branches: [], ghost: null }, signal)).round.line;
}
