import { movesIn } from '../../shared/engine/echo/script';
import { itemAt } from '../../shared/engine/item-at';
import { CHAPTERS, type ChapterRule } from '../../shared/games/pod-chase/echo/chapters';
import { DAILY_POOL } from '../../shared/games/pod-chase/echo/daily/pool';
import { poolLevel, WEEKDAYS } from '../../shared/games/pod-chase/echo/daily/weekdays';
import type { EchoLevel } from '../../shared/games/pod-chase/echo/level';
import { levelOf } from '../../shared/games/pod-chase/echo/stage';
import { ECHO_STAGES } from '../../shared/games/pod-chase/echo/stages';
import { quickest, without } from './measure';
import { storyOf } from './story';

/** What is said of a level, and has to be proven. */
export interface Claim {
  readonly title: string;
  readonly level: EchoLevel;
  readonly par: number;
  /** The rules that it needs. */
  readonly rules: readonly ChapterRule[];
  /** A win at par. Without one, the solver must find one. */
  readonly moves?: readonly string[];
}

/** For each built-in stage: its par and, if it is solid, that it needs its chapter's rule. */
export const STAGE_CLAIMS: readonly Claim[] = ECHO_STAGES.map((stage) => {
  const rule = CHAPTERS.find(({ stages }) => stages.includes(stage.number))?.rule;
  return {
    title: `Stage ${stage.number}, ${stage.name}`,
    level: levelOf(stage),
    par: stage.solution.length,
    rules: stage.solid && rule ? [rule] : [],
    moves: stage.solution.map(movesIn),
  };
});

/** For each daily puzzle: its weekday's par and rules. */
export const POOL_CLAIMS: readonly Claim[] = DAILY_POOL.flatMap((entries, weekday) => {
  const { par, rules } = itemAt(WEEKDAYS, weekday);
  return entries.map((entry) => ({ title: entry, level: poolLevel(entry, weekday), par, rules }));
});

/** What is wrong with a claim, or could not be proven. Empty if it holds. */
export function faultsOf({ level, par, rules, moves }: Claim): string[] {
  const win = moves ?? quickest(level, par, level.turns).moves;
  if (win.length !== par) return ['No win at par was found.'];
  storyOf(level, win);
  // A self can always do nothing, so if one fewer cannot win then no fewer can.
  const fewer = quickest(level, par - 1, level.turns).turns;
  return [
    ...(fewer === Infinity ? [] : ['Fewer selves are not ruled out.']),
    ...rules.filter((rule) => !needs(level, par, rule)).map((rule) => `It may not need ${rule}.`),
  ];
}

/**
 * Whether a level is proven to need a rule. Without a means, such as pushing, it cannot be won at
 * par. Without an obstacle, such as paradox, it has a quicker win, which the rule takes away.
 */
export function needs(level: EchoLevel, par: number, rule: ChapterRule): boolean {
  const { role, level: other, variant } = without(level, rule);
  const { turns } = quickest(other, par, level.turns, { variant });
  return role === 'means' ? turns === Infinity : turns < quickest(level, par, level.turns).turns;
}
