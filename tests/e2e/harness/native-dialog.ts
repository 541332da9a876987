import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';

const CONFIRM_KEYS = { save: 'alt+s', open: 'alt+o' };

/** Sends real keys and mouse events through the X server, or asks it about windows. Linux only. */
export async function xdotool(...args) {
  const { stdout } = await promisify(execFile)('xdotool', args.map(String));
  return stdout.trim();
}

const activeWindow = () => xdotool('getactivewindow').catch(() => null);

/** Answers the real GTK dialog that `trigger` opens: `path` is typed into it, and null cancels. */
export async function answerNativeDialog(kind: 'save' | 'open', path, trigger) {
  await expect.poll(activeWindow, { message: 'a window has the focus' }).not.toBeNull();
  const app = await activeWindow();
  await trigger();
  await expect.poll(activeWindow, { message: 'a dialog opens' }).not.toBeOneOf([app, null]);

  if (path === null) {
    await xdotool('key', 'Escape');
  } else {
    if (kind === 'open') await xdotool('key', 'ctrl+l');
    await xdotool('key', 'ctrl+a');
    await xdotool('type', path);
  }
  // GTK ignores the confirming key until it has looked up what was typed.
  const confirmed = async () => {
    if (path !== null && (await activeWindow()) !== app) await xdotool('key', CONFIRM_KEYS[kind]);
    await xdotool('sleep', 0.5);
    return activeWindow();
  };
  await expect.poll(confirmed, { message: 'the dialog closes' }).toBe(app);
}
