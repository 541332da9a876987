import { inOneGo } from '../../shared/engine/in-one-go';
import type { ChapterRule } from '../../shared/games/pod-chase/echo/chapters';
import type { EchoLevel } from '../../shared/games/pod-chase/echo/level';
import { findWin, type Terms } from '../../shared/games/pod-chase/echo/solver/find-win';
import { stageOf } from '../../shared/games/pod-chase/echo/stage';

/** The quickest win that there is under some terms. */
export interface Quickest {
  /** How long its longest loop is. Infinity if there is no win, and NaN if the solver cannot tell. */
  readonly turns: number;
  readonly moves: readonly string[];
}

/** A level with one of its rules taken away. */
interface Without {
  /** Whether the rule is an obstacle, so that the level gets easier, or a means, so that it gets harder. */
  readonly role: 'obstacle' | 'means';
  readonly level: EchoLevel;
  readonly variant?: Terms['variant'];
}

/**
 * The quickest win of a level by so many selves, in loops of so many turns. With stones, it is the
 * quickest for the first way of leaving them that wins at all.
 */
export function quickest(level: EchoLevel, selves: number, turns: number, terms?: Terms): Quickest {
  const moves = inOneGo(findWin(stageOf([{ ...level, turns }]), selves, terms));
  if (typeof moves === 'string') return { turns: moves === 'none' ? Infinity : NaN, moves: [] };
  return { turns: Math.max(...moves.map((each) => each.split(' ').length)), moves };
}

/** What it means to do without each rule that a chapter can be about. */
export function without(level: EchoLevel, rule: ChapterRule): Without {
  switch (rule) {
    case 'solid':
      return { role: 'obstacle', level: { ...level, solid: false } };
    case 'paradox':
      return { role: 'obstacle', level, variant: 'no-paradox' };
    case 'crates':
      return { role: 'means', level, variant: 'no-pushes' };
    case 'changed-past':
      return { role: 'means', level, variant: 'same-pushes' };
    case 'stones': {
      const rows = level.rows.map((row) => row.replaceAll('O', 'o'));
      return { role: 'means', level: { ...level, rows } };
    }
  }
}

/**
 * How much a rule matters to a level that so many selves win in so many turns: the turns that a
 * means saves, or that an obstacle costs. It looks no further than `most`. NaN if it cannot tell.
 */
export function marginOf(
  level: EchoLevel,
  rule: ChapterRule,
  {
    selves,
    turns,
    most,
    mostMoments,
  }: { selves: number; turns: number; most: number; mostMoments?: number },
): number {
  const { role, level: other, variant } = without(level, rule);
  const limit = role === 'means' ? turns + most - 1 : turns - 1;
  const theirs = quickest(other, selves, limit, { variant, mostMoments }).turns;
  return Math.max(0, Math.min(most, role === 'means' ? theirs - turns : turns - theirs));
}
