import type { LoopState } from './echo/loop-state';
import type { Point, Size } from './geometry';
import type { Controls } from './input';
import type { JsonObject } from './json';
import type { Level, LevelFormat } from './level';
import type { Options, OptionSpecs } from './options';

// What `describe` returns is part of the contract, so a game takes its type from here.
export type { Json, JsonObject } from './json';

/** How often a game on the clock steps. */
export const FRAMES_PER_SECOND = 60;

/** Twelve hours. A round ends here, because no longer replay can be opened. */
export const FRAME_LIMIT = 2_592_000;

/** Names one version of the rules of one mode. */
export interface GameId {
  readonly game: string;
  readonly mode: string;
  readonly rules: number;
}

/** Something that happened in a frame. Sound, particles and the timeline read it; rules never do. */
export interface GameEvent extends Point {
  readonly type: string;
  /** Whatever the type's readers need: the points won, a row, a kind. */
  readonly value?: number;
  /** Puts the event on the timeline. Keep it for the few moments that one would jump to. */
  readonly mark?: Mark;
}

/** The kinds of marker on the timeline: a success, a miss or lost life, and a new stage. */
export type Mark = 'gain' | 'setback' | 'stage';

/** The outcome of one frame. */
export interface Step<State> {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** For the many frames in which nothing happens. */
export const NO_EVENTS: readonly GameEvent[] = [];

/** How a round stands. */
export interface Status {
  /** A whole number. */
  readonly score: number;
  readonly over: boolean;
}

/**
 * The rules of one mode: pure functions of an immutable state. From these the engine derives undo,
 * replays, saved games, ghosts and verified scores.
 */
export interface Game<
  State = unknown,
  OptionName extends string = string,
  OwnLevel extends Level = Level,
> {
  readonly id: GameId;
  /** The game's name as people read it, the same in all of its modes. */
  readonly title: string;
  /** 60 frames a second, or one frame per input. */
  readonly pace: 'clock' | 'input';
  /** Whether it has boards of high scores. */
  readonly scored: boolean;
  /** Whether a round is something that the player makes, such as a drawing. None is ever deleted. */
  readonly creative?: boolean;
  /** Logical units, independent of the window. */
  readonly field: Size;
  /** At most 16 `held` actions. A game without `press` gets no pointer. */
  readonly actions: Readonly<Record<string, 'held' | 'once'>>;
  readonly options: OptionSpecs<OptionName>;
  /** Only in a mode that plays the levels that a round is given. */
  readonly levels?: LevelFormat<OwnLevel, State>;
  /** `content` has at least one level, and none with an error. */
  setup(seed: number, options: Options<OptionName>, content?: readonly OwnLevel[]): State;
  /** Never called on a state that is over. */
  step(state: State, controls: Controls): Step<State>;
  status(state: State): Status;
  /** What the `state` command prints. */
  describe(state: State): JsonObject;
  /** The few numbers that a checksum covers: generator, score, positions. */
  fingerprint(state: State): readonly number[];
  /** In a mode that `timeLoop` made: how its loops stand. */
  loopState?(state: State): LoopState;
}

/** Whether each frame of a game is one turn, made of exactly one `once` action. */
export function isTurnBased(game: Pick<Game, 'pace' | 'actions'>): boolean {
  return game.pace === 'input' && !Object.values(game.actions).includes('held');
}

/** Whether a game is played with the pointer. */
export function usesPointer(game: Game): boolean {
  return 'press' in game.actions;
}

/** Names one version of a mode's rules: `breakout/classic` for the first, then `breakout/classic/2`. */
export function rulesKey(id: GameId): string {
  return id.rules === 1 ? modeKey(id) : `${modeKey(id)}/${id.rules}`;
}

/** Names a mode, whatever its rules version: `breakout/classic`. */
export function modeKey({ game, mode }: Pick<GameId, 'game' | 'mode'>): string {
  return `${game}/${mode}`;
}
