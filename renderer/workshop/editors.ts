import { customModeOf } from '../../shared/levels/custom-modes';
import { t } from '../../shared/text/translate';
import { BOXBALL_EDITOR } from '../games/boxball/editor/editor';
import { BREAKOUT_EDITOR } from '../games/breakout/editor/editor';
import type { LevelEditor } from '../games/level-editor';
import { ECHO_EDITOR } from '../games/pod-chase/echo/editor/editor';
import { POD_CHASE_EDITOR } from '../games/pod-chase/editor/editor';
import { SHAPES_EDITOR } from '../games/shapes/editor/editor';

/** The editor of each kind of level, in the order of the Arcade screen. */
export const EDITORS: readonly LevelEditor[] = [
  ECHO_EDITOR,
  BREAKOUT_EDITOR,
  POD_CHASE_EDITOR,
  BOXBALL_EDITOR,
  SHAPES_EDITOR,
];

/** What players call a kind of level: "Breakout", or "Echo". */
export function kindTitle(kind: string): string {
  return t(findEditor(kind)?.title ?? customModeOf(kind).title);
}

/** The editor of a kind of level, if it has one. */
export function findEditor(kind: string): LevelEditor | undefined {
  return EDITORS.find((editor) => editor.game === kind);
}
