import { buildAppIfStale } from '../../../build/build-app';
import { announceRuntime } from '../../../build/runtime/runtime';
import { startVirtualDisplay } from '../../../build/system/display';
import { requirePrograms } from '../../../build/system/packages';

/** Runs once before the end-to-end tests, and sets up all that they need on a bare machine. */
export default async function setUp({ provide }) {
  provide('runtime', await announceRuntime());
  requirePrograms(['Xvfb', 'openbox', 'xdotool', 'ffprobe', 'chromium']);
  await buildAsReleased();
  if (process.platform !== 'linux') return;

  // The tests type and click for real, so they get a display of their own even where there is one.
  const display = await startVirtualDisplay();
  process.env.DISPLAY = display.name;
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  // Without the desktop's session bus, dialogs are GTK's own and open on that display.
  process.env.DBUS_SESSION_BUS_ADDRESS = 'disabled:';
  return display.stop;
}

// Vitest sets NODE_ENV to "test", which would put React's development build into the app.
async function buildAsReleased() {
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  await buildAppIfStale();
  process.env.NODE_ENV = NODE_ENV;
}
