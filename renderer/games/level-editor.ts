import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Point, Size } from '../../shared/engine/geometry';
import type { Line } from '../../shared/engine/history/line';
import type { Level } from '../../shared/engine/level';
import type { Finding } from '../../shared/levels/check-level';
import type { Brush } from '../drawing/brush';

/**
 * A level being edited. A new `level` is saved and becomes a step of undo, so an edit that changes
 * nothing gives back the same one. `ui` is never saved: the tool in hand, the selection. An undo
 * leaves it alone, so a selection may point at something that is gone.
 */
export interface Draft<Own extends Level = Level, Ui = unknown> {
  readonly level: Own;
  readonly ui: Ui;
}

/** A press and all its movement so far, by pointer or by keyboard, within the field. */
export interface Gesture {
  readonly from: Point;
  readonly to: Point;
  /** Every point on the way, both ends included. A click has one. */
  readonly path: readonly Point[];
  /** The right button, or Delete. */
  readonly erases: boolean;
  readonly shift: boolean;
  /** Whether it has been let go. */
  readonly done: boolean;
}

/** One button of the palette: a tool, a thing to place, or something to do at once. */
export interface PaletteItem<Own extends Level = Level, Ui = unknown> {
  readonly label: string;
  /** For its tooltip. */
  readonly meaning?: string;
  /** What presses it, as an Electron accelerator: `B`, `Shift+R`, `CmdOrCtrl+D`. */
  readonly key?: string;
  /** With neither an icon nor a picture, it shows its label. */
  readonly icon?: LucideIcon;
  /** Draws its picture centred on the origin, within 52 by 32 units. */
  draw?(brush: Brush): void;
  /** Left out by a button that is not a choice. */
  readonly selected?: boolean;
  readonly disabled?: boolean;
  apply(draft: Draft<Own, Ui>): Draft<Own, Ui>;
}

/** Buttons that belong together. Tab stops once at each group, and the arrows move within it. */
export interface PaletteGroup<Own extends Level = Level, Ui = unknown> {
  readonly title: string;
  readonly items: readonly PaletteItem<Own, Ui>[];
}

/** What an editor's own fields are given. */
export interface InspectorProps<Own extends Level = Level, Ui = unknown> {
  readonly draft: Draft<Own, Ui>;
  /** Changes in a row with the same `field`, such as a slider's, are one step of undo. */
  onChange(this: void, draft: Draft<Own, Ui>, field?: string): void;
}

/**
 * The seed of every test from an editor, which can therefore draw what luck decides at the start.
 * This one puts Boxball's box in the middle of its run.
 */
export const TEST_SEED = 175;

/** What checking a level found. */
export interface Review {
  readonly findings: readonly Finding[];
  /** A sentence or two on the level as a whole: "Its par is 7 turns." */
  readonly summary: string;
}

/** What a check that runs on another thread needs. */
export interface Reviewing<Own extends Level = Level> {
  /** It aborts once the level has changed again. */
  readonly signal: AbortSignal;
  /**
   * Shows what is known so far. `facts` are fields of the level that the check has worked out, such
   * as a par. They are saved, and are no step of undo.
   */
  report(this: void, review: Review, facts?: Partial<Own>): void;
}

/**
 * All that the Workshop needs in order to edit one game's levels. Like a view, an editor remembers
 * nothing. Undo, saving, testing, the keyboard's cursor and the marking of problems are the frame's.
 */
export interface LevelEditor<Own extends Level = Level, Ui = unknown> {
  /** The kind of its levels, as `levelKindOf` names it. For a `custom` mode that is the game's id. */
  readonly game: string;
  /** What players call that kind, if not by the game's title. */
  readonly title?: string;
  readonly initialUi: Ui;
  palette(draft: Draft<Own, Ui>): readonly PaletteGroup<Own, Ui>[];
  /** A component with fields for numbers and words, shown below the palette. */
  Inspector?(this: void, props: InspectorProps<Own, Ui>): ReactNode;
  /** One line that says what the tool in hand does. */
  instructions(draft: Draft<Own, Ui>): string;

  /** What a gesture has made so far of `start`, which is always the draft at its press. */
  drag(start: Draft<Own, Ui>, gesture: Gesture): Draft<Own, Ui>;
  /** What a key does on the field, by accelerator (`Delete`, `Alt+Left`). Null leaves it to the frame. */
  press?(draft: Draft<Own, Ui>, key: string, cursor: Point): Draft<Own, Ui> | null;
  /** The keyboard's cursor steps between the middles of the cells of this grid, within its area. */
  grid(level: Own): { readonly origin: Point; readonly area: Size; readonly cell: Size };
  /** What lies at a point, in a few words, for the status line and screen readers. */
  describe(draft: Draft<Own, Ui>, point: Point): string;
  /** The CSS cursor for the pointer at a point. */
  cursor?(draft: Draft<Own, Ui>, point: Point): string;

  /** Draws a level over the whole field, in the editor and the gallery. It may have errors. */
  draw(brush: Brush, level: Own): void;
  /** Draws it for the gallery, in place of `draw`. */
  thumbnail?(brush: Brush, level: Own): void;
  /** Draws what is there for the hand: a grid, handles, a preview of what a press would do. */
  overlay(brush: Brush, draft: Draft<Own, Ui>, pointer: Point | null): void;

  /**
   * Checks a level after each edit, in place of `checkLevel`. Long work awaits `breathe` often, which
   * lets the window paint, and throws once the level has changed again.
   */
  review?(level: Own, breathe: () => Promise<void>, reviewing: Reviewing<Own>): Promise<Review>;
  /** Makes levels of the rounds of another of the game's modes, such as drawings. */
  readonly adopts?: {
    readonly mode: string;
    /** For the button that offers them: "From a drawing". */
    readonly label: string;
    /** The level in a round's last frame. It throws a `Refusal` if there can be none. */
    levelOf(line: Line): Own;
  };
}
