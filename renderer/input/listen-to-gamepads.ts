import type { Notifier } from '../services/notifier';
import { GamepadHandler } from './gamepad-handler';
import { GamepadMenus } from './gamepad-menus';
import { GamepadWatcher, type PadSource } from './gamepad-watcher';
import type { GamepadNeeds } from './input-needs';

const BROWSER_PADS: PadSource = {
  // Linux queues a gamepad's events. On macOS and Windows, Chromium drops them while nobody listens.
  catchesUp: navigator.userAgent.includes('Linux'),
  open() {
    const listener = (): void => {};
    window.addEventListener('gamepadconnected', listener);
    return () => window.removeEventListener('gamepadconnected', listener);
  },
  // A page that is not served securely has no gamepads.
  read: () => (isSecureContext ? navigator.getGamepads() : []),
  hasFocus: () => document.hasFocus(),
};

/** Lets gamepads play and work this window from now on. */
export function listenToGamepads(needs: GamepadNeeds & { readonly notifier: Notifier }): void {
  const { gamepadInUse } = needs;
  const handler = new GamepadHandler(needs, new GamepadMenus(needs));
  const watcher = new GamepadWatcher(BROWSER_PADS, needs.notifier, handler);
  watcher.wake();
  for (const type of ['focus', 'pointermove']) window.addEventListener(type, () => watcher.wake());
  for (const type of ['keydown', 'pointerdown']) {
    window.addEventListener(type, ({ isTrusted }) => {
      watcher.wake();
      if (isTrusted) gamepadInUse.setState(false);
    });
  }
  gamepadInUse.subscribe((used) => document.documentElement.toggleAttribute('data-gamepad', used));
}
