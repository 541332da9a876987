import type { KeyBinding } from '../game-view';

/** The keys that move, resize and turn a shape, in both modes. */
export const SHAPE_KEYS: Readonly<Record<string, KeyBinding>> = {
  left: { label: 'Move left', codes: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Move right', codes: ['ArrowRight', 'KeyD'] },
  up: { label: 'Move up', codes: ['ArrowUp', 'KeyW'] },
  down: { label: 'Move down', codes: ['ArrowDown', 'KeyS'] },
  'turn-left': { label: 'Turn left', codes: ['KeyQ'], pad: 'LB' },
  'turn-right': { label: 'Turn right', codes: ['KeyE'], pad: 'RB' },
  shrink: { label: 'Shrink', codes: ['KeyZ', 'Minus'], pad: 'right-stick-down' },
  grow: { label: 'Grow', codes: ['KeyX', 'Equal'], pad: 'right-stick-up' },
  narrower: { label: 'Make narrower', codes: ['KeyC'], pad: 'right-stick-left' },
  wider: { label: 'Make wider', codes: ['KeyV'], pad: 'right-stick-right' },
};
