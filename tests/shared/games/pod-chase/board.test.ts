import { expect, test } from 'vitest';
import { playTurn } from '../../../../shared/games/pod-chase/board';
import { outlookFor } from '../../../../shared/games/pod-chase/outlook';
import { Pod } from '../../../../shared/games/pod-chase/pod';
import { podList } from './moves';

function turn([x, y], heading, ...pods) {
  return playTurn({ player: { x, y }, pods: podList(...pods), caught: 0, turn: 0 }, heading);
}

test.each([
  ['N', 7, 5],
  ['S', 7, 3],
  ['E', 8, 4],
  ['W', 6, 4],
])('%s moves the player from (7, 4) to (%i, %i)', (heading, x, y) => {
  expect(turn([7, 4], heading).board.player).toEqual({ x, y });
});

test.each([
  ['N', 5, 8],
  ['S', 5, 0],
  ['E', 14, 5],
  ['W', 0, 5],
])('walking %s into a wall spends the turn', (heading, x, y) => {
  const { board, events } = turn([x, y], heading, [7, 4, 'NE']);
  expect(board).toEqual({ player: { x, y }, pods: podList([8, 5, 'NE', 1]), caught: 0, turn: 1 });
  expect(events).toMatchObject([{ type: 'bump' }]);
});

test('every pod that lands where the player lands is caught and removed', () => {
  const { board } = turn([7, 4], 'E', [9, 5, 'SW'], [7, 3, 'NE'], [1, 1, 'NE']);
  expect(board).toMatchObject({ caught: 2, pods: podList([2, 2, 'NE', 1]) });
});

test('a player who waits at a wall catches a pod that lands there', () => {
  expect(turn([0, 4], 'W', [1, 5, 'SW']).board.caught).toBe(1);
});

// A diagonal and a straight move never make a whole swap, so each half of one is tried.
test('taking the square that a pod has just left is no catch, and is marked as a miss', () => {
  const { board, events } = turn([7, 4], 'E', [8, 4, 'NW']);
  expect(board).toMatchObject({ caught: 0, pods: podList([7, 5, 'NW', 1]) });
  expect(events).toContainEqual({ type: 'miss', x: 8, y: 4, mark: 'setback' });
});

test('a pod that takes the square the player has just left is no catch', () => {
  const { board } = turn([7, 4], 'E', [8, 5, 'SW']);
  expect(board).toMatchObject({ caught: 0, pods: podList([7, 4, 'SW', 1]) });
});

test('it is no miss to catch one pod on the square that another has left', () => {
  const { events } = turn([7, 4], 'E', [8, 4, 'NW'], [9, 5, 'SW']);
  expect(events.map(({ type }) => type)).toEqual(['step']);
});

test.each([
  ['in-reach', [9, 5, 'SW'], { x: 7, y: 4 }],
  ['in-step', [11, 5, 'SW'], { x: 7, y: 4 }],
  ['out-of-step', [8, 5, 'SW'], { x: 7, y: 4 }],
  ['in-reach', [1, 5, 'SW'], { x: 0, y: 4 }],
])('the outlook is %s for the pod %j and the player at %j', (outlook, pod, player) => {
  expect(outlookFor(new Pod(...pod), player)).toBe(outlook);
});
