import { createStore } from 'zustand/vanilla';

/** Whether a gamepad was used more lately than a key or a pointer. Hints and the focus ring follow it. */
export const gamepadInUse = createStore(() => false);
