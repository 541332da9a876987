import { expect, test } from 'vitest';
import { ReplayPieces } from '../../../electron/ipc/replay-pieces';
import { Line } from '../../../shared/engine/history/line';
import { beginRound } from '../../../shared/engine/history/round';
import { findGame } from '../../../shared/games/registry';
import { toReplay } from '../../../shared/replay/to-replay';
import { joinTrack } from '../../../shared/replay/track-pieces';
import { input } from '../../players/player';

// With no serve, a round of Breakout lasts for ever.
const game = findGame({ game: 'breakout', mode: 'classic', rules: 1 });
const moves = (count, y) =>
  Array.from({ length: count }, (_, i) => input({ pointer: { x: i % 797, y } }));
const roundOf = (line) => ({ ...beginRound(game, { seed: 1, player: '', recorded: null }), line });
const same = (a, b) => {
  expect({ ...a, inputs: null }).toEqual({ ...b, inputs: null });
  expect(Buffer.from(a.inputs.buffer).equals(Buffer.from(b.inputs.buffer))).toBe(true);
};

test.each([
  [0, [0]],
  [72_000, [72_000]],
  [144_001, [72_000, 72_000, 1]],
])('a replay of %i frames reaches the page whole, in pieces of %j', (frames, lengths) => {
  const replay = toReplay(roundOf(Line.begin(game, 1).play(moves(frames, 1))));
  const main = new ReplayPieces();
  const pieces = [main.first(7, replay).main];
  for (let piece; (piece = main.next(7));) pieces.push(piece);
  expect(pieces.map(({ inputs }) => inputs.buffer.byteLength / 8)).toEqual(lengths);
  same(joinTrack(pieces), replay.main);
});

test('a cancelled read keeps nothing', () => {
  const main = new ReplayPieces();
  main.first(7, toReplay(roundOf(Line.begin(game, 1).play(moves(72_001, 1)))));
  main.drop(7);
  expect(main.next(7)).toBeNull();
});
