import type { PodStage } from '../stage';
import { Flocks } from './flocks';
import { Grid } from './grid';
import { Layouts } from './layouts';

/**
 * A change to the rules, to learn what a stage depends on: nobody may push; an echo must push in
 * just the turns in which it did in its own loop; or nothing but another self troubles an echo.
 */
export type Variant = 'no-pushes' | 'same-pushes' | 'no-paradox';

/** A stage as the solver's tables hold it. Searches of one stage share it. */
export interface Model {
  readonly stage: PodStage;
  readonly variant: Variant | undefined;
  readonly grid: Grid;
  readonly layouts: Layouts;
  readonly flocks: Flocks;
  readonly hasStones: boolean;
}

/** The model of a stage that has no errors. */
export function modelOf(stage: PodStage, variant?: Variant): Model {
  const grid = new Grid(stage);
  const layouts = new Layouts(grid, stage.crates);
  const hasStones = stage.crates.some(({ kind }) => kind === 'stone');
  return { stage, variant, grid, layouts, flocks: new Flocks(stage, grid, layouts), hasStones };
}
