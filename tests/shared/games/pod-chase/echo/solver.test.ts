import { describe, expect, test } from 'vitest';
import { Dice } from '../../../../../shared/engine/dice';
import { itemsOf } from '../../../../../shared/engine/echo/tape';
import { inOneGo, unlessStopped } from '../../../../../shared/engine/in-one-go';
import { echoCustom } from '../../../../../shared/games/pod-chase/echo/custom';
import { findWin } from '../../../../../shared/games/pod-chase/echo/solver/find-win';
import { solveStage, tokensOf } from '../../../../../shared/games/pod-chase/echo/solver/solve';
import { stageOf } from '../../../../../shared/games/pod-chase/echo/stage';
import { DIRECTIONS } from '../../../../../shared/games/pod-chase/pod';
import { levelWith, lineOf, stageWith } from './drive';

const MOVES = ['wait', 'N', 'S', 'E', 'W'];
const step = (state, once) => echoCustom.step(state, { once, pressed: [] }).state;

/** Whether the real rules, tried in every way, let a round be won in the loop of so many selves. */
function canWin(state, selves, seen = new Set()) {
  if (state.outcome !== 'playing') return state.outcome === 'won' && state.selves.length === selves;
  if (state.selves.length === selves) {
    const key = `${echoCustom.fingerprint(state)}|${state.world.pods.map(({ id, direction }) => id + (direction ?? ''))}`;
    if (seen.has(key)) return false;
    seen.add(key);
  } else if (canWin(step(state, 'loop'), selves)) return true;
  if (state.tick === state.stage.ticks) return false;
  return MOVES.map((move) => step(state, move)).some(
    (next) => !next.selves.at(-1).bumped && canWin(next, selves, seen),
  );
}

function randomLevel(dice, ticks) {
  const solid = dice.chance(0.7);
  const extras =
    dice.pick(['aAaA', 'aAXbB', 'aY~~b', '%%h:+', '~~aA']) +
    (solid ? dice.pick(['oo1', 'OOo', '']) : '');
  const rest = Array.from({ length: 9 }, () => dice.pick([...`......#${extras}`]));
  const signs = dice
    .shuffle(['*', '*', ...rest])
    .toSpliced(dice.pick([1, 5, 6]), 0, 'S')
    .join('');
  const kind = dice.pick(['plain', 'plain', 'twin', 'twin', 'numbered', 'shy', 'heavy']);
  const pods = [1, 2].map((order) => ({
    kind: kind === 'twin' || dice.chance(0.7) ? kind : 'plain',
    order,
    direction: kind !== 'shy' && dice.chance(0.25) ? dice.pick(DIRECTIONS) : null,
  }));
  return levelWith({ map: signs.match(/.{4}/g), ticks, solid, nets: dice.chance(0.15), pods });
}

// Trying every way takes five times as long for each self with each turn, so longer loops wait for a fuzzing run.
const RUNS = Number(process.env.FUZZ_RUNS ?? 0);

describe('on random levels, the solver agrees with the rules', () => {
  test.each([
    [2, RUNS ? 4 : 3, RUNS || 100],
    [3, RUNS ? 3 : 2, RUNS || 40],
  ])('about up to %i selves in %i turns', (most, ticks, runs) => {
    const dice = new Dice(most);
    const pars = Array.from({ length: runs }, () => {
      const level = randomLevel(dice, ticks);
      for (let selves = 1; selves <= most; selves++) {
        const found = inOneGo(findWin(stageOf([level]), selves));
        const wins = canWin(lineOf([level], '').end.state, selves);
        expect(found !== 'none', JSON.stringify(level)).toBe(wins);
        if (wins) return selves;
      }
      return null;
    });
    expect(new Set(pars).size).toBeGreaterThan(1);
  });

  test('about each win that it finds, and about going on from any part of a round', () => {
    const dice = new Dice(7);
    let wins = 0;
    for (let run = 0; run < (RUNS || 150); run++) {
      const level = randomLevel(dice, 7);
      const tokens = [
        ...Array.from({ length: dice.whole(0, 5) }, () => dice.pick(MOVES)),
        'loop',
        dice.pick(MOVES),
      ];
      const { state } = lineOf([level], tokens.join(' ')).end;
      if (state.outcome !== 'playing') continue;
      const terms = { echoes: state.echoes, trail: itemsOf(state.trail) };
      const found = [2, 3].map((selves) => inOneGo(findWin(state.stage, selves, terms)));
      expect(found[0] !== 'none', JSON.stringify([level, tokens])).toBe(canWin(state, 2));
      for (const moves of found.filter(Array.isArray)) {
        expect(lineOf([level], tokensOf(moves)).end.state.outcome, JSON.stringify(level)).toBe(
          'won',
        );
        wins++;
      }
    }
    expect(wins).toBeGreaterThan(50);
  });
});

test('it finds par and a quickest win', () => {
  const solve = (map) => inOneGo(solveStage(stageWith({ map: [map] })));
  expect(solve('SaA*')).toEqual({ moves: ['E E E'], proven: true });
  expect(solve('aS.A*')).toEqual({ moves: ['W', 'E E E'], proven: true });
  expect(solve('S#*')).toEqual({ moves: null, proven: true });
});

test('a loop that places a stone does so before the next loop begins', () => {
  const stage = stageWith({ map: ['*AS..O.a'], ticks: 4, solid: true });
  expect(inOneGo(findWin(stage, 2))).toEqual(['E E E E', expect.stringMatching(/W W$/)]);
});

test('it keeps to a variant of the rules', () => {
  const stage = stageWith({ map: ['*A.Soa'], solid: true });
  expect(inOneGo(findWin(stage, 1))).toEqual(['E W W W W']);
  expect(inOneGo(findWin(stage, 1, { variant: 'no-pushes' }))).toBe('none');
});

test('it says so when it runs out of memory, and can be stopped between slices', () => {
  const map = ['S.o.o.o..A*', '..o.o.o..##', '.........##', '#.#......#a'];
  const stage = stageWith({ map, solid: true });
  expect(inOneGo(findWin(stage, 3, { mostMoments: 1024 }))).toBe('unknown');
  expect(inOneGo(solveStage(stage, { mostMoments: 1024 }))).toEqual({ moves: null, proven: false });
  let slices = 0;
  expect(unlessStopped(solveStage(stage), () => ++slices > 5)).toBe(null);
});
