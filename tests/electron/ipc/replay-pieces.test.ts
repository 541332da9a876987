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

test('autosaves that hold only what is new add up to the whole round, through a rewind and a new round', () => {
  const start = Line.begin(game, 1).play(moves(1900, 1));
  const longer = start.play(moves(700, 2));
  const rewound = longer.take(1250).play(moves(10, 3));
  const another = Line.begin(game, 1).play(moves(5, 4));
  const main = new ReplayPieces();
  const sent = [
    [start, 0],
    [longer, 1900],
    [longer, 2600],
    [rewound, 1250],
    [another, 0],
  ].map(([line, known]) => {
    const autosave = toReplay(roundOf(line), known);
    same(main.complete(autosave).main, toReplay(roundOf(line)).main);
    return autosave.main.at;
  });
  expect(sent).toEqual([0, 1800, 2400, 1200, 0]);
});

test('an autosave whose start never arrived is refused', () => {
  const tail = toReplay(roundOf(Line.begin(game, 1).play(moves(700, 1))), 650);
  expect(() => new ReplayPieces().complete(tail)).toThrow('A part of the round is missing.');
});
