import type { BoardSquare } from '../../square';
import { squaresOf, withSign, type EchoLevel } from '../level';
import { stageOf } from '../stage';
import { WinFinder } from './find-win';

// What is left of a square without its part, where that is not floor.
const GROUND: Readonly<Record<string, string>> = { '+': ':', '1': 'a', '2': 'b' };
const NOT_PARTS = 'S.#:';

/**
 * The squares whose part a level does not need: with any one of them taken away, its par is the
 * same. A part that the solver cannot tell about counts as needed. It yields about every millisecond.
 */
export function* spareParts(level: EchoLevel, par: number): Generator<void, BoardSquare[]> {
  const spare: BoardSquare[] = [];
  for (const { sign, x, y } of squaresOf(level)) {
    const lesser = withSign(level, { x, y }, GROUND[sign] ?? '.');
    if (NOT_PARTS.includes(sign) || lesser.pods.length === 0) continue;
    const finder = new WinFinder(stageOf([lesser]));
    if ((yield* finder.find(par - 1)) !== 'none') continue;
    if (typeof (yield* finder.find(par)) !== 'string') spare.push({ x, y });
  }
  return spare;
}
