import { expect, test } from 'vitest';
import { flawOf } from '../../../renderer/screens/scores/verification';
import { beginRound } from '../../../shared/engine/history/round';
import { findGame } from '../../../shared/games/registry';
import { idler, playRound } from '../../players/player';

const game = findGame({ game: 'pod-chase', mode: 'classic', rules: 1 });
const line = playRound(game, 7, idler);
const round = { ...beginRound(game, { seed: 7, player: 'Zoë', recorded: null }), line };
const row = { ...game.id, score: line.status.score, seed: 7, rewinds: 0, name: 'ZOË' };

const flaw = (inRow, inRound = {}, disagreement = null) =>
  flawOf({ ...row, ...inRow }, { round: { ...round, ...inRound }, disagreement });

test('a replay proves the row that it plays out to, even one that names no seed', () => {
  expect([flaw({}), flaw({ seed: null }), flaw({ rewinds: 2 }, { rewinds: 5 })]).toEqual([
    null,
    null,
    null,
  ]);
});

test('each way of falling short is named', () => {
  const cut = line.take(49);
  expect(flaw({ mode: 'par' })).toBe('Its replay is of another mode.');
  expect(flaw({ rules: 2 })).toBe('Its replay is of another mode.');
  expect(flaw({ score: row.score + 1 })).toBe(`Its replay scores ${row.score}.`);
  expect(flaw({}, {}, 'A span differs.')).toBe('A span differs.');
  expect(flaw({ seed: 8 })).toBe('Its replay is of another round.');
  expect(flaw({ score: cut.status.score }, { line: cut })).toBe(
    'Its replay stops before the end of the round.',
  );
  expect(flaw({}, { ranked: false })).toBe('Its replay is of a Practice round.');
  expect(flaw({ name: 'Tobin' })).toBe('Its replay was played by Zoë.');
  expect(flaw({}, { rewinds: 1 })).toBe('Its replay belongs on the other board.');
});
