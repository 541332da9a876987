import { expect, test } from 'vitest';
import { Dice } from '../../../../../shared/engine/dice';
import { scriptedInput } from '../../../../../shared/engine/echo/solution';
import { Line } from '../../../../../shared/engine/history/line';
import { forecast, GUIDE_FRAMES, planOf } from '../../../../../shared/games/boxball/echo/forecast';
import { ECHO } from '../../../../../shared/games/boxball/echo/mode';
import { drop } from '../../../../../shared/games/boxball/echo/stage-kit';
import { ECHO_STAGES } from '../../../../../shared/games/boxball/echo/stages';
import { solutionDrops, stageNumber } from './drive';

/** Plays a script for each self, and gives each loop's states by tick. */
function playLoops(stage, scripts) {
  const loops = scripts.map(() => []);
  let line = Line.begin(ECHO, 0, { stage });
  for (let { state } = line.end; loops[state.echoes.length]; { state } = line.end) {
    loops[state.echoes.length][state.tick] = state;
    if (line.status.over) break;
    line = line.play([scriptedInput(state, scripts)]);
  }
  return loops.filter((loop) => loop.length > 0);
}

/** The tick in which a self let go. */
function dropTick(loop, self) {
  return loop.findIndex(({ world }) => world.balls[self]);
}

/** What the player was shown in the frame before they let go. */
function shownIn(loop) {
  const state = loop[dropTick(loop, loop[0].echoes.length) - 1];
  return forecast(state, planOf(state.stage, state.echoes));
}

/** What echoes' balls reached in one loop and not in the next. */
function lostBetween(earlier, later) {
  const after = later.at(-1).world.balls;
  return earlier
    .at(-1)
    .world.balls.flatMap(({ visited }, self) =>
      visited
        .filter((part) => !after[self]?.visited.includes(part))
        .map((part) => ({ self, part })),
    );
}

// The seesaw tips just before, while and just after an echo's ball is on it.
const CLOSE_CALLS = Array.from({ length: 12 }, (_, step) => [
  drop(330, 1),
  drop(640, 0.6 + step / 8),
]);

// Drops at the places that matter are the likeliest to interfere: some in any order and at any
// time, and each self of a solution played last and much too early.
const PAIRS = ECHO_STAGES.flatMap((stage, index) => {
  const dice = new Dice(index + 1);
  const drops = solutionDrops(stage);
  const anyDrop = () => drop(dice.pick(drops)[0] + dice.whole(-40, 40), dice.between(0.1, 4));
  const random = Array.from({ length: 2 }, () => Array.from({ length: 4 }, anyDrop));
  const hasty = drops.map((last) => [
    ...drops.filter((other) => other !== last).map(([x, frame]) => drop(x, frame / 60 + 2)),
    drop(last[0], 0.1),
  ]);
  const close = stage.name === 'Tipping Point' ? CLOSE_CALLS : [];
  return [...random, ...hasty, ...close]
    .map((scripts) => playLoops(index + 1, scripts))
    .flatMap((loops) => loops.slice(1).map((later, loop) => [loops[loop], later]))
    .filter(([, later]) => later.at(-1).outcome !== 'won');
});

test('an echo lets go at the same place and tick, whatever later selves do', () => {
  const dropsIn = (loop, selves) =>
    selves.map((_, self) => [dropTick(loop, self), loop[dropTick(loop, self)].world.balls[self].x]);
  expect(PAIRS.length).toBeGreaterThan(80);
  for (const [earlier, later] of PAIRS) {
    expect(dropsIn(later, later[0].echoes)).toEqual(dropsIn(earlier, later[0].echoes));
  }
});

test("a ball that pulls no cord leaves every echo's ball exactly on its way", () => {
  const harmless = PAIRS.filter(([, later]) => {
    const { visited } = later.at(-1).world.balls.at(-1);
    return visited.every(({ kind }) => !['bucket', 'bell', 'target'].includes(kind));
  });
  expect(harmless.length).toBeGreaterThan(20);
  for (const [earlier, later] of harmless) {
    const ticks = Math.min(earlier.length, later.length);
    const ways = (loop) =>
      loop
        .slice(0, ticks)
        .map(({ world }) =>
          ECHO.loopRules.fingerprint({ balls: world.balls.slice(0, earlier[0].selves.length) }, []),
        )
        .join();
    expect(ways(later)).toBe(ways(earlier));
  }
});

test('all that a drop costs an echo, and nothing else, was shown before it', () => {
  const costs = PAIRS.map(([earlier, later]) => lostBetween(earlier, later));
  expect(costs.filter((lost) => lost.length > 0).length).toBeGreaterThan(3);
  expect(PAIRS.map(([, later]) => shownIn(later).losses)).toEqual(costs);
});

test("the guide is the way that the player's ball then goes", () => {
  const way = (balls) => balls.map(({ x, y }) => [x, y]).join();
  for (const [, later] of PAIRS) {
    const balls = later.flatMap(({ world }) => world.balls.at(-1) ?? []).slice(0, GUIDE_FRAMES);
    expect(way(shownIn(later).guide)).toBe(way(balls));
  }
});

test('tipping the seesaw before an echo has crossed is warned of, and after is not', () => {
  const stage = stageNumber('Tipping Point');
  const lossesAt = (seconds) =>
    shownIn(playLoops(stage, [drop(330, 3), drop(640, seconds)])[1]).losses;
  expect(lossesAt(1)).toMatchObject([{ self: 0, part: { kind: 'crate', x: 190 } }]);
  expect(lossesAt(5)).toEqual([]);
});
