import type { LucideIcon } from 'lucide-react';
import type { Game, GameEvent } from '../../shared/engine/game';
import type { Point, Rect } from '../../shared/engine/geometry';
import type { Start } from '../../shared/engine/playback/wait';
import type { Scene } from '../../shared/engine/scene';
import type { Brush } from '../drawing/brush';
import type { Voice } from '../sound/tone';
import type { EchoAids } from './echo-aids';
import type { Narrator } from './narrator';
import type { ActionControl } from './pad-control';
import type { ViewText } from './view-text';

// A view needs no other import to name what it draws on.
export type { Brush };

/** A scene, and how the player wants it drawn. */
export interface Shot<State = unknown> extends Scene<State> {
  /** Reduced motion: no shake, no flying debris, no decorative sway. */
  readonly calm: boolean;
}

/** How the player fires one action. */
export interface KeyBinding {
  /** What it does, for the sheet of shortcuts and the settings: "Move left". */
  readonly label: string;
  /** Key positions, as `KeyboardEvent.code`. A gamepad acts as the arrows and Space. */
  readonly codes: readonly string[];
  /** A further control of the gamepad, for an action that is on neither. */
  readonly pad?: ActionControl;
  /** Marks a `held` action for which a tap is enough, so that it never becomes a toggle. */
  readonly tapped?: boolean;
}

/** One of a game's own on-screen buttons. */
export interface ActionButton<State = unknown> {
  readonly action: string;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Buttons that have a bearing form a compass; others form a row. */
  readonly bearing?: 'north' | 'east' | 'south' | 'west';
  /** Whether it shows as the current choice. */
  selected?(state: State): boolean;
  /** Whether pressing it would do anything. Without this, it always would. */
  enabled?(state: State): boolean;
}

/** A figure shown beside the clock. */
export interface Readout {
  readonly label: string;
  readonly value: string | number;
}

/** What happened in a whole round, by the types of its events. */
export interface EventTally {
  /** How many there were. */
  count(...types: string[]): number;
  /** The highest `value` among them, or 0. */
  highest(...types: string[]): number;
}

/** Explains one thing that the player meets. */
export interface LegendEntry {
  readonly section: string;
  readonly name: string;
  readonly meaning: ViewText;
  /** Draws it centred on the origin, within 64 by 32 units. */
  draw(brush: Brush): void;
}

/** One kind of thing that a player can collect. */
export interface Collectable {
  /** Lower-case letters and hyphens. It never changes: records are kept under it. */
  readonly id: string;
  readonly name: string;
  /** Where and how it is found, for a player who has none yet. */
  readonly hint: ViewText;
  readonly rare: boolean;
  /** Draws it centred on the origin, within 72 by 40 units. */
  draw(brush: Brush): void;
}

/** The things that a mode has to collect, of which a logbook keeps each player's largest. */
export interface Collection<State = unknown> {
  readonly items: readonly Collectable[];
  /** What an event has won, given the state of the same frame. `size` is a whole number. */
  collected(event: GameEvent, state: State): { readonly id: string; readonly size: number } | null;
  /** A size as people read it: "5.52 kg". */
  formatSize(size: number): string;
}

/** The stars that one stage can win. */
export const MOST_STARS = 3;

/** Some stages that the map shows together. */
export interface Chapter {
  readonly name: string;
  /** One sentence on what it is about. */
  readonly blurb: string;
  /** The stages' numbers, in the order of play. */
  readonly stages: readonly number[];
}

/** A mode's numbered levels or puzzles, which the app remembers and offers a choice of. */
export interface Stages<State = unknown> {
  /** The option that picks one, counting from 1. */
  readonly option: string;
  readonly names: readonly string[];
  /** Each stage is in one. They set the order of play, and winning the last stage shows the ending. */
  readonly chapters?: readonly Chapter[];
  /**
   * `all`: a round is one stage, and any can be picked. `reached`: a round runs on from stage to
   * stage, with an event marked `stage` between them, and one is picked once it has been reached.
   */
  readonly open: 'all' | 'reached';
  /** The stage that a state is in, and the stars (0 to 3) that it has won there. */
  progress(state: State): { readonly stage: number; readonly stars: number };
  /** In place of those stars, where they depend on how the stage began: from its first and last states. */
  starsBetween?(start: State, end: State): number;
  /**
   * Where the frame that clears a stage is already the next one's first: that state, made to look like
   * the end of the stage before. Without this, a stage's last picture is the frame before.
   */
  asCleared?(next: State): State;
  /** What a stage asks for three stars and for two, each as a short sentence: "Lose no life." */
  goals?(stage: number): { readonly three: string; readonly two: string };
}

/**
 * How one mode looks, sounds and is played. A view remembers nothing: each picture is a function
 * of its scene, so seeks, thumbnails, videos and ghosts need no code in any game.
 */
export interface GameView<State = unknown> {
  readonly game: Game<State>;
  /** The mode's name as people read it. */
  readonly modeTitle: string;
  /** One short sentence for the Arcade card. */
  readonly blurb: string;
  /** One line that says what to do. `{left}` stands for the first key of the action `left`. */
  readonly instructions: string;
  /** The same for a web page on a touch screen, which has no keys and no mouse. */
  readonly touchInstructions?: string;
  readonly starts: Start;
  /** By action. `aim-left`, `aim-right`, `aim-up` and `aim-down` move the pointer instead. */
  readonly keys: Readonly<Record<string, KeyBinding>>;
  readonly buttons?: readonly ActionButton<State>[];
  readonly voice: Voice;
  readonly legend?: readonly LegendEntry[];
  readonly stages?: Stages<State>;
  readonly collection?: Collection<State>;
  readonly echo?: EchoAids<State>;
  /** The score that wins a gold medal. Silver and bronze are shares of it. */
  readonly goldScore?: number;

  /** Draws the world beside the field, over all of `room`, in field units. It never moves. */
  surround?(brush: Brush, room: Rect): void;
  /**
   * Draws what rarely changes, over the whole field. It is cached, so it may be slow and rich. If the
   * brush still has the backdrop of a state `before`, it is enough to draw what differs from that.
   */
  backdrop(brush: Brush, state: State, before?: State): void;
  /** The backdrop is drawn again whenever this changes, by identity. */
  backdropKey?(state: State): unknown;
  /** Draws what moves. A ghost's actors are drawn too, faintly. */
  actors(brush: Brush, shot: Shot<State>): void;
  /** Draws what lies in front, and what a ghost must not repeat: scenery, messages, flourishes. */
  foreground?(brush: Brush, shot: Shot<State>): void;
  /**
   * Saves drawing the whole field: covers all that moves or fades in a shot, and all else, backdrop
   * included, that looks different from the state `before`.
   */
  dirtyAreas?(shot: Shot<State>, before: State): readonly Rect[];
  /** Draws what is only there for the hand, such as handles. An exported picture leaves it out. */
  overlay?(brush: Brush, shot: Shot<State>): void;
  /** Draws help for the next move, when the player asks. */
  hint?(brush: Brush, state: State): void;
  /** In an echo mode, draws where the echoes are at another tick of the loop. */
  foresight?(brush: Brush, state: State, tick: number): void;

  /**
   * The sentence that the view writes in the field, if any. A small screen shows it again under the
   * field, and leaves out the `overlay` of a view that has this.
   */
  fieldText?(scene: Scene<State>): string | undefined;

  /** Up to three figures besides the score. */
  readouts(state: State): readonly Readout[];
  /** Up to three figures for the end of a round. */
  figures?(events: EventTally): readonly Readout[];
  /** What a screen reader should say when it changes. */
  message?(state: State): string;
  /** In place of `message`, for a game of turns and squares that can be played by ear. */
  readonly narrator?: Narrator<State>;
  /** The heading for a round that its rules have ended. */
  verdict(state: State): string;
  /** The CSS cursor for the pointer at a place on the field. */
  cursor?(state: State, pointer: Point): string;
}
