import { expect, test } from 'vitest';
import { Dice } from '../../../../shared/engine/dice';
import { playTurn } from '../../../../shared/games/pod-chase/board';
import { PodList } from '../../../../shared/games/pod-chase/pod-list';
import { solve } from '../../../../shared/games/pod-chase/solver';
import { HEADINGS } from '../../../../shared/games/pod-chase/square';
import { EVERY_POD, podList, SQUARES } from './moves';

function canClear(board, turns) {
  if (board.pods.size === 0) return true;
  return turns > 0 && HEADINGS.some((move) => canClear(playTurn(board, move).board, turns - 1));
}

test('an empty board needs no move', () => {
  expect(solve({ player: { x: 7, y: 4 }, pods: podList() })).toEqual([]);
});

test('it waits at a wall when that is quickest', () => {
  expect(solve({ player: { x: 0, y: 4 }, pods: podList([1, 5, 'SW']) })).toEqual(['W']);
});

test('its routes clear the board, and trying every shorter list of moves finds none that does', () => {
  const dice = new Dice(9);
  for (let checked = 0; checked < 60;) {
    const pods = new PodList(Array.from({ length: 1 + (checked % 3) }, () => dice.pick(EVERY_POD)));
    const board = { player: dice.pick(SQUARES), pods, caught: 0, turn: 0 };
    const route = solve(board);
    expect(route.reduce((at, move) => playTurn(at, move).board, board).pods.size).toBe(0);
    if (route.length > 8) continue;
    expect(canClear(board, route.length - 1)).toBe(false);
    checked++;
  }
});

test('it refuses more pods than it can search', () => {
  const pods = new PodList(EVERY_POD.slice(0, 9));
  expect(() => solve({ player: { x: 7, y: 4 }, pods })).toThrow('at most 8 pods, not 9');
});
