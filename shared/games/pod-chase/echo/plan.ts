import { turns } from '../../../engine/echo/script';
import { podsFor, type EchoLevel, type PodTraits } from './level';
import { stageOf, type PodStage } from './stage';

/** A built-in stage as it is written down: a level with its defaults left out, and a solution. */
export interface StagePlan {
  readonly name: string;
  readonly lesson?: string;
  readonly hint: string;
  readonly ticks: number;
  readonly solid?: boolean;
  readonly nets?: boolean;
  readonly map: readonly string[];
  /** For the pods of the map, in reading order. Those left out are plain and at rest. */
  readonly pods?: readonly Partial<PodTraits>[];
  /** Each self's moves. */
  readonly solution: readonly string[];
}

/** The stages that some plans describe, numbered in their order. */
export function buildStages(plans: readonly StagePlan[]): PodStage[] {
  const levels = plans.map(levelFrom);
  return plans.map(({ solution }, index) => ({
    ...stageOf(levels, index + 1),
    solution: solution.map(turns),
  }));
}

/** The level that a plan describes. */
export function levelFrom(plan: StagePlan): EchoLevel {
  const { name, lesson = '', hint, solid = false, nets = false, map: rows } = plan;
  const [par, pods] = [plan.solution.length || null, podsFor(rows, plan.pods)];
  return { name, author: '', turns: plan.ticks, solid, nets, par, lesson, hint, rows, pods };
}
