import { describe, expect, test } from 'vitest';
import { Dice } from '../../../../../shared/engine/dice';
import { cratesOf, isSolved } from '../../../../../shared/games/boxball/echo/contraption';
import { ECHO } from '../../../../../shared/games/boxball/echo/mode';
import { ECHO_STAGES } from '../../../../../shared/games/boxball/echo/stages';
import { testEchoStages } from '../../echo-stages';
import { run, solutionDrops } from './drive';

// A quarter of a second either way, and more than a ball's radius.
testEchoStages(ECHO, { frames: 15, units: 12 });

const PLACES = Array.from({ length: 701 }, (_, index) => index + 10);

const solves = (stage, ...drops) => isSolved(run(stage, ...drops).at(-1));

describe.each(ECHO_STAGES.map((stage) => [stage.name, stage]))('%s', (_name, stage) => {
  // With that, a lone ball's fate depends on its place alone, and trying every place is a proof.
  test('stands still until a ball is dropped', () => {
    const frames = run(stage, [360, stage.ticks]);
    expect({ ...frames.at(-2), frame: 0, stillFrames: 0 }).toEqual(frames[0]);
  });

  test('cannot be solved by one self', () => {
    // A ball never leaves a crate, so it fills only one.
    const worthTrying = cratesOf(stage).length > 1 ? [] : PLACES;
    expect(worthTrying.filter((x) => solves(stage, [x, 1]))).toEqual([]);
    expect(solves(stage, ...solutionDrops(stage))).toBe(true);
  });

  test.runIf(stage.solution.length > Math.max(2, cratesOf(stage).length))(
    'is not solved under par by a seeded search',
    () => {
      const dice = new Dice(1);
      const tries = Array.from({ length: 400 }, () =>
        stage.solution.slice(1).map(() => [dice.pick(PLACES), dice.whole(1, 240)]),
      );
      expect(tries.filter((drops) => solves(stage, ...drops))).toEqual([]);
    },
  );
});
