import { onDemand } from '../on-demand';

/** The map of stages, loaded when it is first opened. */
export const StageMap = onDemand(() => import('./stage-map'));

/** The logbook, loaded when it is first opened. */
export const Logbook = onDemand(() => import('./logbook'));

/** A campaign's ending, loaded when it is first shown. */
export const Finale = onDemand(() => import('./finale'));
