import { expect, test } from 'vitest';
import { laterLoops } from '../../../shared/engine/echo/later-loops';
import { dropTick, moveDrop } from '../../../shared/engine/echo/move-drop';
import { loopsAtEnd, recordedLoops } from '../../../shared/engine/echo/recorded-loop';
import { retake } from '../../../shared/engine/echo/retake';
import { playScripts } from '../../../shared/engine/echo/solution';
import { beginRound, forkAt } from '../../../shared/engine/history/round';
import { ECHO as BOXBALL } from '../../../shared/games/boxball/echo/mode';
import { drop } from '../../../shared/games/boxball/echo/stage-kit';
import { ECHO as BREAKOUT } from '../../../shared/games/breakout/echo/mode';
import { echo as POD_CHASE } from '../../../shared/games/pod-chase/echo/rules';

const inputs = (moves) => moves.split(' ').map((once) => ({ pointer: null, held: [], once }));

/** Pod Chase's first stage, played from its start once for each try. The plate is at `W W`. */
function tried(...tries) {
  return tries.reduce(
    (round, moves) => ({ ...forkAt(round, 0), line: round.line.take(0).play(inputs(moves)) }),
    beginRound(POD_CHASE, { seed: 0, player: '', recorded: null }),
  );
}

function kept(round) {
  const { start, echoes } = loopsAtEnd(round.line);
  const { inputs, snag } = retake(round.line, start, laterLoops(round, echoes.length));
  return { moves: inputs.map(({ once }) => once).join(' '), snag };
}

test('later loops are kept with their bumps as waits', () => {
  // The third step east met the shut gate. It is open now, and the self still waits.
  const round = tried('N loop E E E N loop S', 'W W loop');
  expect(kept(round)).toEqual({ moves: 'E E wait N loop S', snag: null });
});

test('keeping stops where a self can no longer do what it did', () => {
  const round = tried('W W loop E E E E loop N', 'W loop');
  expect(kept(round)).toEqual({ moves: 'E E', snag: { self: 1, tick: 3 } });
});

test('keeping stops at a win', () => {
  const round = tried('W W loop E E E E E', 'N W W S loop');
  expect(kept(round).snag).toEqual({ self: 1, tick: 3 });
  const { line } = tried('W W N loop');
  const loops = recordedLoops(tried('W W loop E E E E E').line).slice(1);
  expect(retake(line, 4, [...loops, ...loops]).inputs).toEqual(inputs('E E E E E'));
});

test('an attempt that stopped short does not hide the whole of the later loops', () => {
  const round = tried('W W loop E E E E loop N', 'W loop E E', 'W W wait loop');
  expect(kept(round).moves).toBe('E E E E loop N');
});

test('of two different futures, the newer is kept', () => {
  expect(kept(tried('W loop E E E', 'W loop N', 'S loop')).moves).toBe('N');
});

test('a branch that left in this loop has no later loops to offer', () => {
  expect(laterLoops(forkAt(tried('W W loop E E'), 3), 1)).toEqual([]);
});

test.each([
  ['Boxball', BOXBALL],
  ['Breakout', BREAKOUT],
])('in %s, the loops of a win are played again to the same win', (_name, game) => {
  const line = playScripts(game, 2);
  const [, ...later] = recordedLoops(line);
  const { from, inputs, snag } = retake(line, later[0].start, later);
  expect(snag).toBeNull();
  expect(game.describe(line.take(from).play(inputs).end.state)).toEqual(
    game.describe(line.end.state),
  );
});

test('a drop that is moved keeps its place and the later selves', () => {
  // The first ball comes too late to lift the lid for the second.
  const late = playScripts(BOXBALL, 1, [drop(230, 5), drop(485, 2.2)]);
  expect(loopsAtEnd(late).outcome).toBe('lost');
  const { from, inputs } = moveDrop(late, 0, 60);
  const line = late.take(from).play(inputs);
  expect(recordedLoops(line).map(dropTick)).toEqual([60, 132]);
  expect(BOXBALL.describe(line.end.state)).toMatchObject({
    stars: 3,
    selves: [{ x: 230 }, { x: 485 }],
  });
  expect(moveDrop(late, 2, 60)).toBeNull();
});
