import { buildStages } from './plan';
import type { PodStage } from './stage';
import { FIRST_STAGES } from './stages/first-stages';
import { LATER_STAGES } from './stages/later-stages';
import { SOLID_STAGES } from './stages/solid-stages';

/** The stages of `echo`, by number. Replays name them by it, so a new one goes after the last. */
export const ECHO_STAGES: readonly PodStage[] = buildStages([
  ...FIRST_STAGES,
  ...LATER_STAGES,
  ...SOLID_STAGES,
]);
