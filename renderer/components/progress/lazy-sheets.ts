import { lazy } from 'react';

/** The map of stages, loaded when it is first opened. */
export const StageMap = lazy(() => import('./stage-map'));

/** The logbook, loaded when it is first opened. */
export const Logbook = lazy(() => import('./logbook'));

/** A campaign's ending, loaded when it is first shown. */
export const Finale = lazy(() => import('./finale'));
