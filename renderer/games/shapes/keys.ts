import type { KeyBinding } from '../game-view';

/** The keys that move, resize and turn a shape, in both modes. */
export const SHAPE_KEYS: Readonly<Record<string, KeyBinding>> = {
  left: { label: 'Move left', codes: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Move right', codes: ['ArrowRight', 'KeyD'] },
  up: { label: 'Move up', codes: ['ArrowUp', 'KeyW'] },
  down: { label: 'Move down', codes: ['ArrowDown', 'KeyS'] },
  'turn-left': { label: 'Turn left', codes: ['KeyQ'] },
  'turn-right': { label: 'Turn right', codes: ['KeyE'] },
  shrink: { label: 'Shrink', codes: ['KeyZ', 'Minus'] },
  grow: { label: 'Grow', codes: ['KeyX', 'Equal'] },
  narrower: { label: 'Make narrower', codes: ['KeyC'] },
  wider: { label: 'Make wider', codes: ['KeyV'] },
};
