import { expect, test } from 'vitest';
import { dig } from '../../../../../build/echo/dig';
import { DIG_RECIPES } from '../../../../../build/echo/dig-recipes';
import { quickest } from '../../../../../build/echo/measure';
import { faultsOf } from '../../../../../build/echo/proof';
import { survey } from '../../../../../build/echo/survey';
import { squaresOf, withSign } from '../../../../../shared/games/pod-chase/echo/level';
import { sameSquare } from '../../../../../shared/games/pod-chase/square';
import { levelWith } from './drive';

test.each([
  ['a gate and ice', ['aS.o.', '#.#A#', '.~o..']],
  ['a stone that an earlier loop moves late', ['S..#', '.Oo#', '#O..', '....']],
])('a survey of %s gives each square the turns that the solver needs for it', (_, map) => {
  const board = levelWith({ map, solid: true, ticks: 15 });
  const { squares, reaches } = survey(board, { selves: 2, squares: 1, mostMoments: 1 << 17 });
  for (const square of squaresOf(board).filter(({ sign }) => sign === '.')) {
    const cell = squares.findIndex((each) => sameSquare(each, square));
    const wins = (turns) => quickest(withSign(board, square, '*'), 2, turns).turns <= turns;
    const turns = reaches.get(1 << cell)?.turns;
    if (turns) expect([wins(turns - 1), wins(turns)]).toEqual([false, true]);
    else expect(wins(board.turns)).toBe(false);
  }
});

test('what a dig finds has the par and needs the rule of its recipe', () => {
  const recipe = { ...DIG_RECIPES['deep-shutters-2'], polish: 300, mostMoments: 1 << 10 };
  expect(faultsOf({ ...recipe, ...dig(recipe, 1) })).toEqual([]);
});
