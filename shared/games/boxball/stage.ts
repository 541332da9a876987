import { itemAt } from '../../engine/item-at';
import type { Rail } from './box';
import type { BoxballLevel, PegSpec, PlankSpec } from './level';
import { Peg, Plank, type Obstacle } from './obstacles';
import { Wind } from './wind';

/** One of a round's levels, built for play. */
export interface BoxballStage {
  readonly levels: readonly BoxballLevel[];
  /** Which of them, counting from 1. */
  readonly number: number;
  readonly name: string;
  readonly greeting: string;
  readonly rail: Rail;
  readonly winds: readonly Wind[];
  readonly obstacles: readonly Obstacle[];
}

/** Builds one of some levels. */
export function buildStage(levels: readonly BoxballLevel[], number = 1): BoxballStage {
  const { name, greeting, rail, winds, pegs, planks } = itemAt(levels, number - 1);
  return {
    levels,
    number,
    name,
    greeting,
    rail,
    winds: winds.map((wind) => new Wind(wind.top, wind.bottom, wind.strength, wind.gustSeconds)),
    obstacles: [...pegs.map(buildPeg), ...planks.map(buildPlank)],
  };
}

/** The peg that a level describes. */
export function buildPeg({ kind, x, y, orbit }: PegSpec): Peg {
  return new Peg(kind, { x, y }, orbit);
}

/** The plank that a level describes. */
export function buildPlank({ from, to }: PlankSpec): Plank {
  return from.y <= to.y ? new Plank(from, to) : new Plank(to, from);
}
