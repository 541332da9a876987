import { buildStages } from './plan';
import type { PodStage } from './stage';
import { CHANGED_PAST_STAGES } from './stages/changed-past-stages';
import { CRATE_STAGES } from './stages/crate-stages';
import { FIRST_STAGES } from './stages/first-stages';
import { LAST_STAGES } from './stages/last-stages';
import { LATER_STAGES } from './stages/later-stages';
import { PARADOX_STAGES } from './stages/paradox-stages';
import { SOLID_STAGES } from './stages/solid-stages';
import { STONE_STAGES } from './stages/stone-stages';

/** The stages of `echo`, by number. Replays name them by it, so a new one goes after the last. */
export const ECHO_STAGES: readonly PodStage[] = buildStages([
  ...FIRST_STAGES,
  ...LATER_STAGES,
  ...SOLID_STAGES,
  ...CRATE_STAGES,
  ...CHANGED_PAST_STAGES,
  ...PARADOX_STAGES,
  ...STONE_STAGES,
  ...LAST_STAGES,
]);
