import type { Game } from './game';
import { Line } from './line';
import { changedOptions, type Options } from './options';

/** How many abandoned futures a round keeps. */
export const BRANCH_LIMIT = 20;

/** An abandoned future. */
export interface Branch<State = unknown> {
  /** The last frame that it has in common with the main line. */
  readonly at: number;
  readonly line: Line<State>;
}

/** A round's whole history, as a value. */
export interface Round<State = unknown> {
  /** The surviving inputs. */
  readonly line: Line<State>;
  /** Oldest first. */
  readonly branches: readonly Branch<State>[];
  /** Frame numbers, in order. One past the main line’s end shows again on a longer branch. */
  readonly bookmarks: readonly number[];
  /** How often play went on from the past. */
  readonly rewinds: number;
  /** Once false, false for good. */
  readonly ranked: boolean;
  /** Whether this installation recorded it. Taking over any other round leaves that unranked. */
  readonly own: boolean;
  readonly player: string;
  /** When it began, as an ISO 8601 time; null if a file does not say. */
  readonly recorded: string | null;
}

/** What a new round starts from. */
export interface RoundStart {
  readonly seed: number;
  readonly options?: Options;
  readonly player: string;
  readonly recorded: string | null;
}

/** A round at frame 0. It is ranked if its options are the defaults. */
export function beginRound<State>(game: Game<State>, start: RoundStart): Round<State> {
  const line = Line.begin(game, start.seed, start.options);
  return {
    line,
    branches: [],
    bookmarks: [],
    rewinds: 0,
    ranked: Object.keys(changedOptions(game.options, line.definition.options)).length === 0,
    own: true,
    player: start.player,
    recorded: start.recorded,
  };
}

/** Cuts the main line at a frame, and keeps what followed as the newest branch. */
export function forkAt<State>(round: Round<State>, frame: number): Round<State> {
  if (frame >= round.line.length) return round;
  const branches = [...round.branches, { at: frame, line: round.line }]
    .slice(-BRANCH_LIMIT)
    .map(({ at, line }) => ({ at: Math.min(at, frame), line }));
  return withLines(round, round.line.take(frame), branches);
}

/** Makes a branch the main line, and the main line the newest branch. */
export function switchTo<State>(round: Round<State>, chosen: Branch<State>): Round<State> {
  const others = round.branches.filter((branch) => branch !== chosen).map(({ line }) => line);
  const branches = [...others, round.line].map((line) => ({
    at: Math.min(line.inputs.sharedLength(chosen.line.inputs), Math.max(0, line.length - 1)),
    line,
  }));
  return withLines(round, chosen.line, branches);
}

/** Sets a bookmark on a frame, or removes the one that is there. */
export function toggleBookmark<State>(round: Round<State>, frame: number): Round<State> {
  const others = round.bookmarks.filter((at) => at !== frame);
  const wasSet = others.length < round.bookmarks.length;
  return { ...round, bookmarks: wasSet ? others : [...others, frame].sort((a, b) => a - b) };
}

function withLines<State>(
  round: Round<State>,
  line: Line<State>,
  branches: readonly Branch<State>[],
): Round<State> {
  return { ...round, line, branches: branches.filter((branch) => branch.line.length > branch.at) };
}
