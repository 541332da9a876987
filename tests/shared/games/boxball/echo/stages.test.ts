import { expect, test } from 'vitest';
import { Dice } from '../../../../../shared/engine/dice';
import { parOf } from '../../../../../shared/engine/echo/loop-state';
import { isSolved } from '../../../../../shared/games/boxball/echo/contraption';
import { ECHO } from '../../../../../shared/games/boxball/echo/mode';
import { ECHO_STAGES } from '../../../../../shared/games/boxball/echo/stages';
import { testEchoStages } from '../../echo-stages';
import { run, solutionDrops } from './drive';

// A quarter of a second either way, and more than a ball's radius.
testEchoStages(ECHO, { frames: 15, units: 12 });

const PLACES = Array.from({ length: 701 }, (_, index) => index + 10);

const solves = (stage, ...drops) => isSolved(run(stage, ...drops).at(-1));

const NAMED = ECHO_STAGES.map((stage) => [stage.name, stage]);

// A ball never leaves a crate, so a stage takes at least as many selves as it has crates.
const withFewerCrates = (selves) =>
  NAMED.filter(([, stage]) => stage.crates.length < selves(stage));

test.each(NAMED)('%s stands still until a ball is dropped', (_name, stage) => {
  const frames = run(stage, [360, stage.ticks]);
  expect({ ...frames.at(-2), frame: 0, stillFrames: 0 }).toEqual(frames[0]);
});

// So the time of a lone drop makes no difference, and trying every place is a proof.
test.each(withFewerCrates(() => 2))(
  '%s has one crate, which no lone ball reaches',
  (_name, stage) => {
    expect(PLACES.filter((x) => solves(stage, [x, 1]))).toEqual([]);
    expect(solves(stage, ...solutionDrops(stage))).toBe(true);
  },
);

test.each(withFewerCrates(parOf).filter(([, stage]) => parOf(stage) > 2))(
  '%s is not solved under par by a seeded search',
  (_name, stage) => {
    const dice = new Dice(1);
    const tries = Array.from({ length: 400 }, () =>
      stage.solution.slice(1).map(() => [dice.pick(PLACES), dice.whole(1, 240)]),
    );
    expect(tries.filter((drops) => solves(stage, ...drops))).toEqual([]);
  },
);
