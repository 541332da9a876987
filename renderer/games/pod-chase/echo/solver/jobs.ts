import { solveStage } from '../../../../../shared/games/pod-chase/echo/solver/solve';
import { findSpareParts } from '../editor/spare-parts';
import { judge } from './judge';

/** The searches that the solver's worker runs. Each takes plain data, and gives plain data. */
export const JOBS = { judge, solve: solveStage, spareParts: findSpareParts };

/** The name of one of the {@link JOBS}. */
export type JobName = keyof typeof JOBS;

/** What a job is given. */
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];

/** What a job finds. */
export type JobResult<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<void, infer Result> ? Result : never;
