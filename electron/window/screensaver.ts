import { powerSaveBlocker } from 'electron';

let blocker: number | null = null;

/** Keeps the display awake, or lets it sleep again. */
export function keepAwake(awake: boolean): void {
  if (blocker !== null) powerSaveBlocker.stop(blocker);
  blocker = awake ? powerSaveBlocker.start('prevent-display-sleep') : null;
}
