import { expect, test } from 'vitest';
import { ReplayPieces } from '../../electron/ipc/replay-pieces';
import { PiecewiseBridge } from '../../renderer/services/piecewise-bridge';
import { checkCall } from '../../shared/calls/check-call';
import { mapTracks, SENT_AHEAD, tracksOf } from '../../shared/replay/track-pieces';
import { sampleReplay } from '../electron/sample-replay';

function trackOf(at, frames) {
  const inputs = Int32Array.from({ length: 2 * frames }, (_, word) => at + word);
  const checks = Array.from({ length: Math.floor(frames / 600) }, (_, span) => ({
    from: at + 600 * span,
    to: at + 600 * (span + 1),
    checksum: span.toString(16).padStart(8, '0'),
  }));
  return { at, inputs, checks };
}

const LONG = sampleReplay({
  main: trackOf(0, 144_001),
  branches: [trackOf(70, 80_000), trackOf(9, 0)],
  ghost: { id: null, player: 'Zoe', track: trackOf(0, 72_000) },
});

const comparable = (replay) =>
  mapTracks(replay, (track) => ({ ...track, inputs: track.inputs.join() }) as never);

/** A bridge to the main process's own checks and joining, which notes what reaches the handlers. */
function connect() {
  const [pieces, arrived, sizes] = [new ReplayPieces(), [], []];
  const handlers = {
    'pieces:begin': (outline) => pieces.begin(outline),
    'pieces:send': (track, piece) => {
      sizes.push(piece.inputs.buffer.byteLength / 8);
      pieces.add(track, piece);
    },
    // A dialog that stays open.
    'library:add': (replay) => new Promise(() => arrived.push(replay)),
    'round:autosave': (_name, replay) => void arrived.push(replay),
    'replay:read': (_file, job) => pieces.first(job, LONG),
    'pieces:fetch': (job) => pieces.next(job),
    'app:close': () => void arrived.push('close'),
  };
  const request = async (channel, ...args) =>
    handlers[channel](...checkCall(channel, pieces.fillIn(structuredClone(args))).args);
  return { bridge: new PiecewiseBridge({ request } as never), request, arrived, sizes };
}

test('a long replay arrives whole, in pieces, and later requests wait for it but not for its answer', async () => {
  const { bridge, arrived, sizes } = connect();
  void bridge.request('library:add', LONG);
  await bridge.request('app:close', null);
  expect(sizes).toEqual([72_000, 72_000, 1, 72_000, 8000, 0, 72_000]);
  expect([comparable(arrived[0]), arrived[1]]).toEqual([comparable(LONG), 'close']);
});

test('an autosave that leaves out its start keeps its place', async () => {
  const { bridge, arrived } = connect();
  await bridge.request('round:autosave', 'a.rewind', { ...LONG, main: trackOf(1200, 5) });
  expect(tracksOf(arrived[0]).map(({ at }) => at)).toEqual([1200, 70, 9, 0]);
});

test('a long replay that is read reaches the page whole', async () => {
  const read = await connect().bridge.request('replay:read', { token: 'replays/a', name: 'a' }, 7);
  expect(comparable(read)).toEqual(comparable(LONG));
});

test('a short replay goes in one message', async () => {
  const { bridge, arrived, sizes } = connect();
  await bridge.request('round:autosave', 'a.rewind', sampleReplay());
  expect([arrived, sizes]).toEqual([[sampleReplay()], []]);
});

test('what was sent ahead serves one request only', async () => {
  const { bridge, request } = connect();
  await bridge.request('round:autosave', 'a.rewind', LONG);
  await expect(request('round:autosave', 'a.rewind', SENT_AHEAD)).rejects.toThrow('malformed');
});
