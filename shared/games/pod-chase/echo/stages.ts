import { FIRST_STAGES } from './first-stages';
import { LATER_STAGES } from './later-stages';
import { buildStage, type PodStage } from './stage';

/** The stages of `echo`, easiest first. */
export const ECHO_STAGES: readonly PodStage[] = [...FIRST_STAGES, ...LATER_STAGES].map(buildStage);
