import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type Game } from '../../engine/game';
import { SHOAL_SIZE } from './breed';
import { beginOuting, fishOn, type Bylaws, type Outing } from './outing';
import { FIELD } from './pond';
import { describeOuting, fingerprintOuting } from './report';
import { stockPond } from './shoal';

const HALF_WORTH_FRAME = 60 * FRAMES_PER_SECOND;

/** The share of its worth that a fish keeps: a half after one minute, a third after two. */
export function freshness(frame: number): number {
  return HALF_WORTH_FRAME / (HALF_WORTH_FRAME + frame);
}

const BYLAWS: Bylaws = { canHook: () => true, bonus: () => 1, freshness };

/** Ten fish that take no notice of the hook. The round ends when the pond is empty. */
export const classic: Game<Outing> = {
  id: { game: 'fishing', mode: 'classic', rules: 1 },
  title: 'Fishing',
  pace: 'clock',
  scored: true,
  field: { width: FIELD.width, height: FIELD.height },
  actions: { press: 'held' },
  options: {},
  setup: (seed) => beginOuting(stockPond(new Dice(seed))),
  step: (outing, controls) => fishOn(outing, controls, BYLAWS),
  status: ({ score, landed }) => ({ score, over: landed === SHOAL_SIZE }),
  describe: (outing) => describeOuting(outing),
  fingerprint: fingerprintOuting,
};
