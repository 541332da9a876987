// Only one window on a display has the focus, and a game pauses without it. The tests also type and
// click for real. So on Linux each test file gets a display of its own, even where there is one.
import { beforeAll } from 'vitest';
import { startVirtualDisplay } from '../../../build/system/display';

beforeAll(async () => {
  if (process.platform !== 'linux') return;
  const display = await startVirtualDisplay();
  process.env.DISPLAY = display.name;
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  // Without the desktop's session bus, dialogs are GTK's own and open on that display.
  process.env.DBUS_SESSION_BUS_ADDRESS = 'disabled:';
  return display.stop;
});
