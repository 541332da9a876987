// Two guesses at how much a level has to offer, from its quickest win. A climb makes one of them large.
import { itemAt } from '../../shared/engine/item-at';
import type { EchoLevel } from '../../shared/games/pod-chase/echo/level';
import type { PodWorld } from '../../shared/games/pod-chase/echo/terrain';
import { sameSquare, type BoardSquare } from '../../shared/games/pod-chase/square';
import type { Win } from './judge';
import { storyOf } from './story';

/** Much happens, every self has work to do, and there is little on the board. */
export function richnessOf({ level, moves, turns }: Win): number {
  const { pushes, newPushes, lostPushes, leastSteps } = storyOf({ ...level, turns }, moves);
  return 2 * (newPushes + lostPushes) + pushes + Math.min(leastSteps, 6) - partsOf(level) / 2;
}

/**
 * The win goes against a first plan in many ways at once. Each way counts only so often, and
 * walking in file counts against it, because that one trick would otherwise fill the campaign.
 */
export function trickinessOf({ level, moves, turns }: Win): number {
  const { loops, newPushes, lostPushes, leastSteps } = storyOf({ ...level, turns }, moves);
  const last = itemAt(loops, loops.length - 1);
  const { pods, crates } = itemAt(last, 0);
  const routes = loops.map((loop, self) =>
    pathOf(loop.map(({ squares }) => itemAt(squares, self))),
  );
  const retreats = routes.map(
    (route) => turnsBack(route).filter((at) => !pods.some((pod) => sameSquare(pod, at))).length,
  );
  const tracks = crates.map((_, index) => pathOf(last.map((world) => itemAt(world.crates, index))));
  const ways = [
    { count: sum(retreats.map((count) => Math.min(count, 2))), most: 5, weight: 2.5 },
    { count: newPushes, most: 3, weight: 3 },
    { count: lostPushes, most: 2, weight: 1 },
    { count: sum(tracks.map(bendsOf)), most: 3, weight: 2.5 },
    { count: sum(tracks.map((track) => turnsBack(track).length)), most: 1, weight: 2 },
    { count: moves.filter((each) => /[NSEW] wait .*[NSEW]/.test(each)).length, most: 3, weight: 1 },
    { count: leastSteps, most: 6, weight: 1 },
    { count: turns, most: 14, weight: 0.5 },
  ];
  const clutter = 0.6 * partsOf(level) + pods.length + 0.4 * stepsInFile(last);
  return sum(ways.map(({ count, most, weight }) => weight * Math.min(count, most))) - clutter;
}

function partsOf({ rows }: EchoLevel): number {
  return rows.join('').replace(/[.#]/g, '').length;
}

/** The squares that something passes through, without its waits. */
function pathOf(squares: readonly BoardSquare[]): BoardSquare[] {
  return squares.filter((at, tick) => tick === 0 || !sameSquare(at, itemAt(squares, tick - 1)));
}

function turnsBack(path: readonly BoardSquare[]): BoardSquare[] {
  return path
    .slice(1, -1)
    .filter((_, step) => sameSquare(itemAt(path, step), itemAt(path, step + 2)));
}

function bendsOf(path: readonly BoardSquare[]): number {
  return path.slice(2).filter(({ x, y }, step) => {
    const from = itemAt(path, step);
    return Math.abs(x - from.x) !== 2 && Math.abs(y - from.y) !== 2;
  }).length;
}

function stepsInFile(loop: readonly PodWorld[]): number {
  return loop.slice(1).flatMap(({ squares }, turn) => {
    const before = itemAt(loop, turn).squares;
    return squares.filter(
      (at, self) =>
        !sameSquare(at, itemAt(before, self)) && before.some((left) => sameSquare(left, at)),
    );
  }).length;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
