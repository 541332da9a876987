import { BOXBALL_EDITOR } from '../games/boxball/editor/editor';
import { BREAKOUT_EDITOR } from '../games/breakout/editor/editor';
import type { LevelEditor } from '../games/level-editor';
import { POD_CHASE_EDITOR } from '../games/pod-chase/editor/editor';
import { SHAPES_EDITOR } from '../games/shapes/editor/editor';

/** The editor of each game that has one, in the order of the Arcade screen. */
export const EDITORS: readonly LevelEditor[] = [
  BREAKOUT_EDITOR,
  POD_CHASE_EDITOR,
  BOXBALL_EDITOR,
  SHAPES_EDITOR,
];

/** A game's editor, if it has one. */
export function findEditor(game: string): LevelEditor | undefined {
  return EDITORS.find((editor) => editor.game === game);
}
