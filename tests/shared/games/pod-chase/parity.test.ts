import { expect, test } from 'vitest';
import { isInStep } from '../../../../shared/games/pod-chase/outlook';
import { HEADINGS, shadeOf, walk } from '../../../../shared/games/pod-chase/square';
import { EVERY_POD, SQUARES } from './moves';

const stepsBetween = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

test('a pod never changes shade, and every step of the player does', () => {
  expect(EVERY_POD.filter((pod) => shadeOf(pod.move()) !== shadeOf(pod))).toEqual([]);
  for (const square of SQUARES) {
    for (const next of HEADINGS.map((heading) => walk(square, heading))) {
      expect(shadeOf(next) !== shadeOf(square)).toBe(stepsBetween(square, next) === 1);
    }
  }
});

test('any pod can be caught from any square within 18 turns, with no help from a wall', () => {
  let slowest = 0;
  for (const pod of EVERY_POD) {
    const course = pod.course(40);
    for (const player of SQUARES) {
      // Spare turns are spent in pairs, a step away and a step back.
      const index = course.findIndex((square, before) => {
        const spare = before + 1 - stepsBetween(player, square);
        return spare >= 0 && spare % 2 === 0;
      });
      const turns = index < 0 ? Infinity : index + 1;
      slowest = Math.max(slowest, isInStep(pod, player, turns) ? turns : Infinity);
    }
  }
  expect(slowest).toBe(18);
});
