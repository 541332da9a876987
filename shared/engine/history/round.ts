import type { ChallengeTry } from './challenge';
import type { Content } from './definition';
import type { Game } from '../game';
import { FIRST_PLAYER, type PlayerId, type RoundId } from './identity';
import { Line } from './line';
import { changedOptions, type Options } from '../options';

/** How many abandoned futures a round keeps. */
export const BRANCH_LIMIT = 20;

/** An abandoned future. */
export interface Branch<State = unknown> {
  /** The last frame that it has in common with the main line. */
  readonly at: number;
  readonly line: Line<State>;
}

/** All that a round and its file both say, apart from how it was played. */
export interface RoundFacts {
  /** Null if its file has none. */
  readonly id: RoundId | null;
  /** Who may go on with it ranked; null if it was not recorded by this installation. */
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
  /** Once false, false for good. */
  readonly ranked: boolean;
  /** Only if some of it was played below full speed. */
  readonly slowed?: true;
  /** Only if a program played it. Like a name, that is only declared. */
  readonly program?: true;
  /** Only if it is a try at a challenge. */
  readonly challenge?: ChallengeTry;
}

/** Whether a round of a scored mode has a place in the top 10. */
export function countsForTopTen({ ranked, program, challenge }: RoundFacts): boolean {
  return ranked && !program && (challenge?.unseen ?? true);
}

/** Whether play in a round wins its owner stars, stages and entries in a logbook, at any speed. */
export function winsProgress({ takenOver }: RoundFacts): boolean {
  return !takenOver;
}

/** Whether it also sets anything to beat: a best, a ghost, a record catch or a level's proof. */
export function setsRecords(round: RoundFacts): boolean {
  return winsProgress(round) && !round.slowed;
}

/** Whether a ghost would mean anything in a mode: not beside a drawing, nor among echoes. */
export function canBeRaced(game: Game): boolean {
  return !game.creative && !game.loopState;
}

/** Whose round a ghost is. */
export type GhostFacts = Pick<RoundFacts, 'id' | 'player'>;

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

/** A round at frame 0. It is ranked if its options are the defaults. */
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
    ranked: Object.keys(changedOptions(game.options, line.definition.options)).length === 0,
    player: start.player,
    recorded: start.recorded,
  };
}

/** Who is at the controls, and the id that somebody else's round gets if they take it over. */
export interface Claim {
  readonly owner: PlayerId;
  readonly id: RoundId | null;
}

/** A round as a player goes on with it. Somebody else's becomes a round of their own, unranked. */
export function claimRound<State>(round: Round<State>, claim: Claim): Round<State> {
  if (round.owner === claim.owner) return round;
  return {
    ...round,
    ...claim,
    takenOver: true,
    title: '',
    ranked: false,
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
