import { NO_EVENTS, type Game, type GameEvent } from '../../engine/game';
import { itemAt } from '../../engine/item-at';
import { describeBoard, fingerprintBoard, playTurn, type PodBoard } from './board';
import { COMMON_RULES, headingOf } from './common-rules';
import { PUZZLES, type Puzzle } from './puzzles';

/** A round of `par`. */
export interface ParState extends PodBoard {
  /** Which puzzle, counting from 1. */
  readonly puzzle: number;
}

/** Catch every pod of a puzzle in as few turns as you can. None arrive, and luck plays no part. */
export const par: Game<ParState, 'puzzle'> = {
  ...COMMON_RULES,
  id: { game: 'pod-chase', mode: 'par', rules: 1 },
  scored: false,
  options: { puzzle: { label: 'Puzzle', kind: 'whole', min: 1, max: PUZZLES.length, default: 1 } },

  setup(_seed, { puzzle }) {
    const { player, pods } = puzzleOf({ puzzle });
    return { player, pods, caught: 0, turn: 0, puzzle };
  },

  step(before, controls) {
    const heading = headingOf(controls);
    if (!heading) return { state: before, events: NO_EVENTS };
    const turn = playTurn(before, heading);
    const state = { ...before, ...turn.board };
    const { player } = state;
    const events: GameEvent[] = [...turn.events];
    if (turn.catches.length > 0) events.push({ type: 'catch', ...player, mark: 'gain' });
    if (state.pods.size === 0) events.push({ type: 'solved', ...player, value: starsWon(state) });
    else if (state.turn === puzzleOf(state).par) {
      events.push({ type: 'past-par', ...player, mark: 'setback' });
    }
    return { state, events };
  },

  status: ({ pods }) => ({ score: 0, over: pods.size === 0 }),
  describe: (state) => ({
    ...describeBoard(state),
    puzzle: state.puzzle,
    par: puzzleOf(state).par,
    stars: starsWon(state),
  }),
  fingerprint: (state) => [state.puzzle, ...fingerprintBoard(state)],
};

/** The puzzle that a round is playing. */
export function puzzleOf({ puzzle }: Pick<ParState, 'puzzle'>): Puzzle {
  return itemAt(PUZZLES, puzzle - 1);
}

/** The stars for clearing a puzzle in so many turns: three at par, two near it, else one. */
export function starsFor(puzzle: Puzzle, turns: number): number {
  // A pod that slips by is next in step two turns later, so the allowance is never less than that.
  const allowance = 2 + Math.floor(puzzle.par / 4);
  if (turns <= puzzle.par) return 3;
  return turns <= puzzle.par + allowance ? 2 : 1;
}

/** The stars that a round has won: none until the last pod is caught. */
export function starsWon(state: ParState): number {
  return state.pods.size === 0 ? starsFor(puzzleOf(state), state.turn) : 0;
}
