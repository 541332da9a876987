import { NO_EVENTS, type Game, type GameEvent, type Step } from '../../engine/game';
import { itemAt } from '../../engine/item-at';
import { msg } from '../../text/translate';
import { describeBoard, fingerprintBoard, playTurn, type PodBoard } from './board';
import { COMMON_RULES, headingOf } from './common-rules';
import { boardOf, type PodChaseLevel } from './level';
import { PUZZLES } from './puzzles';
import { parOf } from './solver';
import type { Heading } from './square';

/** One puzzle being played. */
export interface ParState extends PodBoard {
  readonly levels: readonly PodChaseLevel[];
  /** Which of them, counting from 1. */
  readonly puzzle: number;
  /** The fewest turns that catch all its pods. */
  readonly par: number;
}

/** Catch every pod of a puzzle in as few turns as you can. None arrive, and luck plays no part. */
function parMode(rules: number, levels: readonly PodChaseLevel[]): Game<ParState, 'puzzle'> {
  return {
    ...COMMON_RULES,
    id: { game: 'pod-chase', mode: 'par', rules },
    scored: false,
    options: {
      puzzle: { label: msg('Puzzle'), kind: 'whole', min: 1, max: levels.length, default: 1 },
    },
    setup: (_seed, { puzzle }) => beginPuzzle(levels, puzzle),
    step(state, controls) {
      const heading = headingOf(controls);
      return heading ? playPuzzle(state, heading) : { state, events: NO_EVENTS };
    },
    status: ({ pods }) => ({ score: 0, over: pods.size === 0 }),
    describe: (state) => ({
      ...describeBoard(state),
      puzzle: state.puzzle,
      par: state.par,
      stars: starsWon(state),
    }),
    fingerprint: (state) => [state.puzzle, ...fingerprintBoard(state)],
  };
}

/** The built-in puzzles. */
export const par = parMode(1, PUZZLES);

/** One of some levels, before its first turn. */
export function beginPuzzle(levels: readonly PodChaseLevel[], puzzle: number): ParState {
  const level = itemAt(levels, puzzle - 1);
  return { ...boardOf(level), levels, puzzle, par: parOf(level) };
}

/** One turn of a puzzle. */
export function playPuzzle<State extends ParState>(before: State, heading: Heading): Step<State> {
  const turn = playTurn(before, heading);
  const state = { ...before, ...turn.board };
  const { player } = state;
  const events: GameEvent[] = [...turn.events];
  if (turn.catches.length > 0) events.push({ type: 'catch', ...player, mark: 'gain' });
  if (state.pods.size === 0) events.push({ type: 'solved', ...player, value: starsWon(state) });
  else if (state.turn === state.par) events.push({ type: 'past-par', ...player, mark: 'setback' });
  return { state, events };
}

/** The puzzle that a round is playing. */
export function puzzleOf({ levels, puzzle }: ParState): PodChaseLevel {
  return itemAt(levels, puzzle - 1);
}

/** The most turns in which a puzzle still wins two stars. */
export function turnsForTwoStars({ par }: Pick<ParState, 'par'>): number {
  // A pod that slips by is next in step two turns later, so the allowance is never less than that.
  return par + 2 + Math.floor(par / 4);
}

/** The stars for clearing a puzzle in so many turns: three at par, two near it, else one. */
export function starsFor(puzzle: Pick<ParState, 'par'>, turns: number): number {
  if (turns <= puzzle.par) return 3;
  return turns <= turnsForTwoStars(puzzle) ? 2 : 1;
}

/** The stars that a puzzle has won: none until the last pod is caught. */
export function starsWon(state: ParState): number {
  return state.pods.size === 0 ? starsFor(state, state.turn) : 0;
}
