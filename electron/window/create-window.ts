import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import icon from '../../build/icons/128x128.png?asset';
import type { WindowBounds } from '../../shared/store/settings/stored-settings';
import { lockDown } from './lock-down';
import { PAGE_ADDRESS } from './page-address';
import { servePageFiles } from './page-protocol';
import { fillsScreen, minimumSize, placeWindow } from './placement';

// The page's own background, so that nothing flashes while it loads or the window grows.
const BACKGROUND = '#0e0f14';

const AT_REST_MS = 1000;

/** Opens the app's one window, sandboxed, and starts loading the page from the built `out` folder. */
export function createWindow(outFolder: string, last: WindowBounds | null): BrowserWindow {
  nativeTheme.themeSource = 'dark';
  servePageFiles(join(outFolder, 'renderer'));
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = placeWindow(last, screen.getPrimaryDisplay().workArea, screens);
  const minimum = minimumSize(screens);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: minimum.width,
    minHeight: minimum.height,
    title: 'Rewind Arcade',
    // Elsewhere the icon comes from the executable.
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: join(outFolder, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (last?.maximized || fillsScreen(bounds, screen.getDisplayMatching(bounds).workArea))
    window.maximize();
  // After minimising, the window gets the focus back but the page does not.
  const focusPage = (): void => window.webContents.focus();
  window.on('restore', focusPage).on('focus', focusPage);
  lockDown(window.webContents);
  loadPage(window);
  return window;
}

/** Loads the page afresh. */
export function loadPage(window: BrowserWindow): void {
  // A load is rejected when a quit or a crash cuts it short, and those have handlers of their own.
  window.loadURL(PAGE_ADDRESS.href).catch(() => undefined);
}

/** Reports the window's place whenever it has come to rest. The result reports it at once. */
export function watchPlace(
  window: BrowserWindow,
  report: (state: WindowBounds) => void,
): () => void {
  let timer: NodeJS.Timeout | undefined;
  let bounds = window.getNormalBounds();
  const reportNow = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isFullScreen()) return;
    const maximized = window.isMaximized();
    // Under X11 a window that was maximised by its title bar has forgotten its normal bounds.
    if (!maximized) bounds = window.getNormalBounds();
    report({ ...bounds, maximized });
  };
  const reportSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(reportNow, AT_REST_MS);
  };
  window.on('move', reportSoon).on('resize', reportSoon);
  return reportNow;
}
