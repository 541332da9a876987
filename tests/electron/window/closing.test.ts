// The events are those that Electron's documentation names for each platform.
import { EventEmitter } from 'node:events';
import { app, dialog, powerMonitor } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Closing } from '../../../electron/window/closing';

vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  return { app: new EventEmitter(), powerMonitor: new EventEmitter(), dialog: {} };
});

/** Closes a window whose last autosave fails, and tells what the user then meets. */
function outcome(platform, begin) {
  const window = Object.assign(new EventEmitter(), { webContents: new EventEmitter() });
  window.close = () => window.emit('close', { preventDefault() {} });
  onTestFinished(() => [app, powerMonitor].forEach((emitter) => emitter.removeAllListeners()));
  return new Promise((resolve) => {
    app.quit = () => {};
    window.destroy = () => resolve('closes');
    dialog.showMessageBox = async () => (resolve('asks'), { response: 0 });
    const finishWrites = async () => closing.pageIsDone('The disk is full.');
    const closing = new Closing(window, { isOpen: false }, finishWrites, platform);
    begin(window);
  });
}

const quit = (window) => (app.emit('before-quit'), window.close());

test.each([
  ['linux', 'the close button', 'asks', (window) => window.close()],
  ['linux', 'a signal', 'closes', quit],
  ['darwin', 'Cmd+Q', 'asks', quit],
  ['darwin', 'a shutdown', 'closes', (window) => (powerMonitor.emit('shutdown'), quit(window))],
  ['win32', 'a logout', 'closes', (w) => w.emit('query-session-end', { preventDefault() {} })],
])('with a round that cannot be kept, on %s %s %s', async (platform, _, expected, begin) => {
  expect(await outcome(platform, begin)).toBe(expected);
});
