import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type Game } from '../../engine/game';
import { msg } from '../../text/translate';
import { SHOAL_SIZE, worthOf } from './breed';
import { describeFishing, fingerprintFishing } from './describe';
import { initialState, stepFishing, type FishingState, type ModeRules } from './fishing-state';
import { FIELD } from './pond';
import { stockPond } from './shoal';

const HALF_WORTH_FRAME = 60 * FRAMES_PER_SECOND;

/** The share of its worth that a fish keeps: a half after one minute, a third after two. */
export function worthShare(frame: number): number {
  return HALF_WORTH_FRAME / (HALF_WORTH_FRAME + frame);
}

const RULES: ModeRules = {
  canHook: () => true,
  canStrike: () => true,
  bonus: () => 1,
  fightStyleOf: () => null,
  worthOf,
  worthShare,
};

/** Ten fish that take no notice of the hook. The round ends when the pond is empty. */
export const classic: Game<FishingState> = {
  id: { game: 'fishing', mode: 'classic', rules: 1 },
  title: msg('Fishing'),
  pace: 'clock',
  scored: true,
  field: { width: FIELD.width, height: FIELD.height },
  actions: { press: 'held' },
  options: {},
  setup: (seed) => initialState(stockPond(new Dice(seed))),
  step: (fishing, controls) => stepFishing(fishing, controls, RULES),
  status: ({ score, landed }) => ({ score, over: landed === SHOAL_SIZE }),
  describe: (fishing) => describeFishing(fishing, RULES),
  fingerprint: fingerprintFishing,
};
