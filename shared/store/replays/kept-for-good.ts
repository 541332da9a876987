import { isDrawing } from '../../engine/mode-kind';
import { findGame } from '../../games/registry';
import type { ReplaySummary } from '../../replay/replay';

/** Whether a round is one that the app never deletes: it has a title, or is a drawing. */
export function isKeptForGood({ title, definition }: ReplaySummary): boolean {
  return title !== '' || isDrawing(findGame(definition.id));
}
