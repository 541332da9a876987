import type { Point } from '../../shared/engine/geometry';
import type { Settings } from '../../shared/settings';
import type { GameView } from '../games/game-view';
import type { KeyPress } from './accelerator';
import { actionAt } from './bindings';

/** What a player who goes by ear asks for: the next square in some direction, or the whole board. */
export type Look = Point | 'overview';

const STRIDES = {
  north: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
};

/** The look that a key press asks for. With Shift, a key that would move looks that way instead. */
export function lookAt(view: GameView, press: KeyPress, rebound: Settings['keys']): Look | null {
  if (!press.shiftKey || press.ctrlKey || press.metaKey || press.altKey) return null;
  const action = actionAt(view, press.code, rebound);
  const bearing = view.buttons?.find((button) => button.action === action)?.bearing;
  if (bearing) return STRIDES[bearing];
  return press.code === 'Space' ? 'overview' : null;
}
