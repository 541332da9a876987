import { NO_EVENTS, type Game, type Step } from '../../engine/game';
import { COMMON_RULES, headingOf } from './common-rules';
import type { PodChaseLevel } from './level';
import { POD_CHASE_LEVELS } from './level-format';
import { beginPuzzle, par, playPuzzle, type ParState } from './par';

const POINTS_AT_PAR = 1000;

/** A round of `custom`. */
interface CustomState extends ParState {
  /** From the puzzles before this one. */
  readonly earned: number;
}

/** Puzzles that the round is given, in order. After one is solved, any move opens the next. */
export const custom: Game<CustomState, string, PodChaseLevel> = {
  ...COMMON_RULES,
  id: { game: 'pod-chase', mode: 'custom', rules: 1 },
  scored: false,
  options: {},
  levels: POD_CHASE_LEVELS,
  setup: (_seed, _options, levels = [POD_CHASE_LEVELS.sample]) => ({
    ...beginPuzzle(levels, 1),
    earned: 0,
  }),
  step(state, controls) {
    const heading = headingOf(controls);
    if (!heading) return { state, events: NO_EVENTS };
    return state.pods.size > 0 ? playPuzzle(state, heading) : nextPuzzle(state);
  },
  status: (state) => ({
    score: scoreOf(state),
    over: state.pods.size === 0 && state.puzzle === state.levels.length,
  }),
  describe: (state) => par.describe(state),
  fingerprint: (state) => [state.earned, ...par.fingerprint(state)],
};

// Half the points for twice the turns.
function scoreOf({ earned, pods, par, turn }: CustomState): number {
  return earned + (pods.size === 0 && turn > 0 ? Math.round((POINTS_AT_PAR * par) / turn) : 0);
}

function nextPuzzle(solved: CustomState): Step<CustomState> {
  const state = { ...beginPuzzle(solved.levels, solved.puzzle + 1), earned: scoreOf(solved) };
  return { state, events: [{ type: 'puzzle', ...state.player, mark: 'stage' }] };
}
