import { msg } from '../../../shared/text/translate';
import type { KeyBinding } from '../game-view';

/** The keys of every mode. */
export const BREAKOUT_KEYS = {
  left: { label: msg('Move left'), codes: ['ArrowLeft', 'KeyA'] },
  right: { label: msg('Move right'), codes: ['ArrowRight', 'KeyD'] },
  // Translators: A verb: to launch the ball, as in tennis.
  press: { label: msg('Serve'), codes: ['Space', 'ArrowUp', 'KeyW'], tapped: true },
} satisfies Record<string, KeyBinding>;
