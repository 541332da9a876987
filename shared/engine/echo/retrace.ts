import { itemAt } from '../item-at';
import type { LoopRules, LoopStage } from './loop-rules';
import type { Echo, LoopState } from './loop-state';
import { advance, beginLoop } from './time-loop';

/** The loop in which the last of some echoes was the live self: its state at each tick, from 0. */
export function retrace<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  stage: Stage,
  echoes: readonly Echo<Self, World>[],
): LoopState<Stage, World, Self>[] {
  let state = beginLoop(rules, stage, echoes.slice(0, -1));
  const later = itemAt(echoes, echoes.length - 1).poses.slice(1);
  return [state, ...later.map((pose) => (state = advance(rules, state, pose).state))];
}
