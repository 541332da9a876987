import { expect, test } from 'vitest';
import { Dice } from '../../../../../shared/engine/dice';
import { MOST_SELVES } from '../../../../../shared/engine/echo/loop-rules';
import { retrace } from '../../../../../shared/engine/echo/retrace';
import { xOf } from '../../../../../shared/games/breakout/echo/grid';
import { ECHO } from '../../../../../shared/games/breakout/echo/mode';
import { ECHO_STAGES } from '../../../../../shared/games/breakout/echo/stages';
import { isBroken } from '../../../../../shared/games/breakout/echo/world';
import { Paddle } from '../../../../../shared/games/breakout/paddle';

const ROUNDS = 4;

/** A self that darts about at random, faster than any player and through posts. */
function meddler(dice, { ticks }) {
  let pose;
  const poses = Array.from({ length: ticks + 1 }, (_, tick) =>
    tick % 20 === 0 ? (pose = { paddle: new Paddle(xOf(dice.whole(1, 15))) }) : pose,
  );
  return { start: 0, poses };
}

/** All that is so in the loop of the last of some selves, on every beat and between. */
function factsOf(stage, selves) {
  return retrace(ECHO.loopRules, stage, selves).flatMap(({ world, tick }) =>
    tick % 5 > 0
      ? []
      : [
          ...world.balls.map(({ column, row, dx, dy }) => `ball ${column},${row} to ${dx},${dy}`),
          ...world.breaks.flatMap((broken, pane) => (isBroken(broken, tick) ? `pane ${pane}` : [])),
          ...world.ringing.flatMap((until, circuit) => (tick < until ? `bell ${circuit}` : [])),
        ].map((fact) => `${tick}: ${fact}`),
  );
}

test.each(ECHO_STAGES.map((stage, index) => [stage.name, stage, index]))(
  'in %s, a later self adds to what happened and takes nothing away',
  (_name, stage, seed) => {
    const dice = new Dice(seed);
    let added = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const selves = [meddler(dice, stage)];
      let before = factsOf(stage, selves);
      while (selves.push(meddler(dice, stage)) <= MOST_SELVES) {
        const after = new Set(factsOf(stage, selves));
        expect(before.filter((fact) => !after.has(fact))).toEqual([]);
        added += after.size - before.length;
        before = [...after];
      }
    }
    expect(added).toBeGreaterThan(0);
  },
);
