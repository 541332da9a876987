import { describe, expect, test } from 'vitest';
import { blameOf } from '../../../../renderer/games/pod-chase/echo/blame';
import { judge } from '../../../../renderer/games/pod-chase/echo/solver/judge';
import { ECHO_VIEW } from '../../../../renderer/games/pod-chase/echo/view';
import { stageAfter, stageLabel, stagesInOrder } from '../../../../renderer/games/stage-order';
import { Hints } from '../../../../renderer/session/echo/hints';
import { loopsAtEnd, recordedLoops } from '../../../../shared/engine/echo/recorded-loop';
import { retake } from '../../../../shared/engine/echo/retake';
import { playFromStart } from '../../../../shared/engine/echo/solution';
import { inOneGo } from '../../../../shared/engine/in-one-go';
import { levelWith, lineOf } from '../../../shared/games/pod-chase/echo/drive';

// One self holds the plate from turn 2, and another passes the gate in turn 3.
const DOOR = { ...levelWith({ map: ['a.S..A*'], ticks: 4 }), par: 2 };

const solid = (...map) => [levelWith({ map, solid: true })];
const judged = (line) => inOneGo(judge(line.end.state));

describe('the check of the selves', () => {
  test.each([
    ['W', { kind: 'on-track' }],
    ['W W loop E', { kind: 'on-track' }],
    ['wait', { kind: 'redo', self: 0 }],
    ['W W loop wait', { kind: 'redo', self: 1 }],
    ['W loop E E', { kind: 'redo', self: 0 }],
    ['W W loop E loop', { kind: 'redo', self: 1 }],
  ])('after %s', (moves, expected) => {
    const line = lineOf([DOOR], moves);
    const finding = judged(line);
    expect(finding).toMatchObject(expected);
    expect(loopsAtEnd(playFromStart(line, finding.win)).outcome).toBe('won');
  });

  test('keeps the whole of a loop that pushed a stone after the turn of the win', () => {
    const level = { ...levelWith({ map: ['*AS.Oa'], solid: true, ticks: 4 }), par: 2 };
    const line = lineOf([level], 'wait wait E E loop');
    expect(loopsAtEnd(playFromStart(line, judged(line).win)).outcome).toBe('won');
  });

  test('says so of a level whose par is too low', () => {
    expect(judged(lineOf([{ ...DOOR, par: 1 }], ''))).toEqual({ kind: 'no-win' });
  });

  test('allows any number of selves on a level with no par', () => {
    expect(judged(lineOf([{ ...DOOR, par: null }], 'loop E loop')).kind).toBe('on-track');
  });
});

describe('hints', () => {
  function asking(moves, check = async (state) => inOneGo(judge(state))) {
    const puzzle = {
      line: lineOf([DOOR], moves),
      get loops() {
        return loopsAtEnd(this.line);
      },
    };
    return { puzzle, hints: new Hints(puzzle, { check }) };
  }

  test('tell a little more each time, and show the route of the self to redo', async () => {
    const { hints } = asking('W loop E');
    const steps = [];
    while (hints.next !== 'solution') {
      steps.push(hints.next);
      await Promise.resolve(hints.ask());
    }
    expect(steps).toEqual(['nudge', 'check', 'route']);
    const { self, poses } = hints.route;
    expect([self, poses[2].x - poses[0].x]).toEqual([0, -2]);
  });

  test.each([
    ['a second request', ({ hints }) => hints.ask(), { finding: { kind: 'unknown' } }],
    [
      'a move',
      ({ hints, puzzle }) => {
        puzzle.line = lineOf([DOOR], 'W W');
        hints.follow();
      },
      { kind: 'nudge' },
    ],
  ])('stop the search at %s, and drop its answer', async (_name, interrupt, shown) => {
    const signals = [];
    const asked = asking('W', async (_state, signal) => (signals.push(signal), { kind: 'no-win' }));
    asked.hints.ask();
    asked.hints.ask();
    interrupt(asked);
    await Promise.resolve();
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    expect(asked.hints.shown.getState()).toMatchObject(shown);
  });
});

test.each([
  [['S..#*'], 'wait wait E loop E wait wait', 'Echo 1 cannot see you, and walked into you.'],
  [
    ['....', 'So.#', '###*'],
    'wait wait wait wait E loop N E E S wait',
    'Echo 1 pushed a crate into you.',
  ],
  [['aSX#*'], 'wait E loop W wait', 'Echo 1 has to step here, but now the shutter is closed.'],
  [['S.O.#*'], 'wait E E loop wait wait wait', undefined],
])('the paradox on %j after %s names its cause, if there is one', (map, moves, sentence) => {
  expect(blameOf(lineOf(solid(...map), moves).end.state)?.sentence).toBe(sentence);
});

test('keeping a self that now makes a paradox goes as far as that paradox', () => {
  const levels = solid('S..#*');
  const [, later] = recordedLoops(lineOf(levels, 'loop E wait wait wait'));
  const line = lineOf(levels, 'wait wait E loop');
  const { inputs, snag } = retake(line, line.length, [later]);
  expect([inputs.length, snag]).toEqual([3, null]);
  expect(blameOf(line.play(inputs).end.state)).toMatchObject({ echo: 0 });
});

test('stages are named and played in the order of their chapters', () => {
  const stages = { names: ['a', 'b', 'c'], chapters: [{ stages: [1, 3] }, { stages: [2] }] };
  expect([1, 3, 2].map((stage) => stageAfter(stages, stage))).toEqual([3, 2, null]);
  expect([1, 3, 2].map((stage) => stageLabel(stages, stage))).toEqual(['1-1', '1-2', '2-1']);
  expect(stagesInOrder(ECHO_VIEW.stages)).toHaveLength(ECHO_VIEW.stages.names.length);
});
