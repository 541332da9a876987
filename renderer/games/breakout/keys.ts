import type { KeyBinding } from '../game-view';

/** The keys of every mode. */
export const BREAKOUT_KEYS = {
  left: { label: 'Move left', codes: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Move right', codes: ['ArrowRight', 'KeyD'] },
  press: { label: 'Serve', codes: ['Space', 'ArrowUp', 'KeyW'], tapped: true },
} satisfies Record<string, KeyBinding>;
