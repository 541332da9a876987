import type { Bridge } from '../../shared/ipc';

declare global {
  interface Window {
    readonly arcade: Bridge;
  }
}

/** The page's only way to the main process, and so to files and dialogs. */
export const bridge: Bridge = window.arcade;
