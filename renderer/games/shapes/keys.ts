import { msg } from '../../../shared/text/translate';
import type { KeyBinding } from '../game-view';

/** The keys that move, resize and turn a shape, in both modes. */
export const SHAPE_KEYS: Readonly<Record<string, KeyBinding>> = {
  left: { label: msg('Move left'), codes: ['ArrowLeft', 'KeyA'] },
  right: { label: msg('Move right'), codes: ['ArrowRight', 'KeyD'] },
  up: { label: msg('Move up'), codes: ['ArrowUp', 'KeyW'] },
  down: { label: msg('Move down'), codes: ['ArrowDown', 'KeyS'] },
  // Translators: Rotate anticlockwise.
  'turn-left': { label: msg('Turn left'), codes: ['KeyQ'], pad: 'LB' },
  // Translators: Rotate clockwise.
  'turn-right': { label: msg('Turn right'), codes: ['KeyE'], pad: 'RB' },
  shrink: { label: msg('Shrink'), codes: ['KeyZ', 'Minus'], pad: 'right-stick-down' },
  // Translators: Make the shape larger.
  grow: { label: msg('Grow'), codes: ['KeyX', 'Equal'], pad: 'right-stick-up' },
  narrower: { label: msg('Make narrower'), codes: ['KeyC'], pad: 'right-stick-left' },
  wider: { label: msg('Make wider'), codes: ['KeyV'], pad: 'right-stick-right' },
};
