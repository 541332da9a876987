import type { Game } from '../game';
import type { Options } from '../options';
import type { ChallengeTry } from './challenge';
import type { Content } from './definition';
import { FIRST_PLAYER, type PlayerId, type RoundId } from './identity';
import { Line } from './line';

/** How many abandoned futures a round keeps. */
export const BRANCH_LIMIT = 20;

/** An abandoned future. */
export interface Branch<State = unknown> {
  /** The last frame that it has in common with the main line. */
  readonly at: number;
  readonly line: Line<State>;
}

/**
 * What a round can be for, besides a run, a race (it has a `ghost`) or a try (it has a `challenge`):
 * one stage of a mode that would run on, a race on somebody's round of such a stage, or an editor's test.
 */
export const PURPOSES = ['stage', 'stage-race', 'test'] as const;

/** One of {@link PURPOSES}. */
export type Purpose = (typeof PURPOSES)[number];

/** What counts as a rewind, besides playing on from the past. */
export const REWIND_CAUSES = ['file', 'crash', 'pauses'] as const;

/** One of {@link REWIND_CAUSES}. */
export type RewindCause = (typeof REWIND_CAUSES)[number];

/** All that a round and its file both say, apart from how it was played. */
export interface RoundFacts {
  /** Null if its file has none. */
  readonly id: RoundId | null;
  /** Who may go on with it as their own; null if it was not recorded by this installation. */
  readonly owner: PlayerId | null;
  /** Whether its start was played by somebody other than its owner. */
  readonly takenOver: boolean;
  /** Empty if it names nobody. */
  readonly player: string;
  /** Empty unless the player gave it one, which keeps it for good. */
  readonly title: string;
  /** When it began, as an ISO 8601 time; null if a file does not say. */
  readonly recorded: string | null;
  /** Frame numbers, in order. One past the main line’s end shows again on a longer branch. */
  readonly bookmarks: readonly number[];
  /** How often play went on from the past. */
  readonly rewinds: number;
  /** How often the player stopped the clock of a pure round with the field in view. */
  readonly pauses: number;
  /** Only if its first rewind had such a cause. */
  readonly rewoundBy?: RewindCause;
  /** False if its file says that it is Practice. `fairnessOf` knows every other reason. */
  readonly ranked: boolean;
  readonly purpose?: Purpose;
  /** Only if some of it was played below full speed. */
  readonly slowed?: true;
  /** Only if a program played it. Like a name, that is only declared. */
  readonly program?: true;
  /** Only if it is a try at a challenge. */
  readonly challenge?: ChallengeTry;
}

/** Whether play stops when a stage is cleared, though the rules would run on. */
export function isSingleStage({ purpose }: Pick<RoundFacts, 'purpose'>): boolean {
  return purpose === 'stage' || purpose === 'stage-race';
}

/** Whose round a ghost is. */
export type GhostFacts = Pick<RoundFacts, 'id' | 'player' | 'program'>;

/** An earlier round of the same definition, which runs beside a round and never touches it. */
export interface Ghost<State = unknown> extends GhostFacts {
  readonly line: Line<State>;
}

/** A round's whole history, as a value. */
export interface Round<State = unknown> extends RoundFacts {
  /** The surviving inputs, and the round's definition. */
  readonly line: Line<State>;
  /** Oldest first. */
  readonly branches: readonly Branch<State>[];
  /** What it is a race against, if it is one. */
  readonly ghost: Ghost<State> | null;
}

/** What a new round starts from. */
interface RoundStart {
  readonly seed: number;
  readonly options?: Options;
  readonly content?: Content;
  readonly id?: RoundId;
  /** The first player, unless it says otherwise. */
  readonly owner?: PlayerId;
  readonly player: string;
  readonly recorded: string | null;
}

/** A round at frame 0. */
export function beginRound<State>(game: Game<State>, start: RoundStart): Round<State> {
  const line = Line.begin(game, start.seed, start.options, start.content);
  return {
    id: start.id ?? null,
    owner: start.owner ?? FIRST_PLAYER,
    takenOver: false,
    title: '',
    line,
    branches: [],
    ghost: null,
    bookmarks: [],
    rewinds: 0,
    pauses: 0,
    ranked: true,
    player: start.player,
    recorded: start.recorded,
  };
}

/** Who is at the controls, and the id that somebody else's round gets if they take it over. */
export interface Claim {
  readonly owner: PlayerId;
  readonly id: RoundId | null;
}

/** A round as a player goes on with it. Somebody else's becomes a round of their own, for practice. */
export function claimRound<State>(round: Round<State>, claim: Claim): Round<State> {
  if (round.owner === claim.owner) return round;
  return {
    ...round,
    ...claim,
    takenOver: true,
    title: '',
    challenge: undefined,
    program: undefined,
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
