import { expect, test } from 'vitest';
import { answerRequest } from '../../electron/ipc/answer-request';
import { ReplayPieces } from '../../electron/ipc/replay-pieces';
import { PiecewiseBridge } from '../../renderer/services/piecewise-bridge';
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
    'replay:send': (outline) => pieces.begin(outline),
    'replay:send-on': (track, piece) => {
      sizes.push(piece.inputs.buffer.byteLength / 8);
      pieces.add(track, piece);
    },
    // A dialog that stays open.
    'replay:save': (replay) => new Promise(() => arrived.push(replay)),
    'replay:autosave': (replay) => void arrived.push(replay),
    'app:close': () => void arrived.push('close'),
  };
  const request = async (channel, ...args) =>
    answerRequest(handlers as never, channel, pieces.fillIn(structuredClone(args)));
  return { bridge: new PiecewiseBridge({ request } as never), request, arrived, sizes };
}

test('a long replay arrives whole, in pieces, and later requests wait for it but not for its answer', async () => {
  const { bridge, arrived, sizes } = connect();
  void bridge.request('replay:save', LONG);
  await bridge.request('app:close');
  expect(sizes).toEqual([72_000, 72_000, 1, 72_000, 8000, 0, 72_000]);
  expect([comparable(arrived[0]), arrived[1]]).toEqual([comparable(LONG), 'close']);
});

test('an autosave that leaves out its start keeps its place', async () => {
  const { bridge, arrived } = connect();
  await bridge.request('replay:autosave', { ...LONG, main: trackOf(1200, 5) }, null);
  expect(tracksOf(arrived[0]).map(({ at }) => at)).toEqual([1200, 70, 9, 0]);
});

test('a short replay goes in one message', async () => {
  const { bridge, arrived, sizes } = connect();
  await bridge.request('replay:autosave', sampleReplay(), null);
  expect([arrived, sizes]).toEqual([[sampleReplay()], []]);
});

test('what was sent ahead serves one request only', async () => {
  const { bridge, request } = connect();
  await bridge.request('replay:autosave', LONG, null);
  await expect(request('replay:autosave', SENT_AHEAD, null)).rejects.toThrow('malformed');
});
