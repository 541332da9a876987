import type { Rectangle, Size } from 'electron';

const MINIMUM_SIZE: Size = { width: 800, height: 480 };

const FIRST_SIZE: Size = { width: 1180, height: 800 };

// Under X11 a window's size leaves out its title bar.
const TITLE_BAR_HEIGHT = 40;

/** The smallest that the window gets: never too large for the smallest of the screens. */
export function minimumSize(screens: readonly Size[]): Size {
  return {
    width: Math.min(MINIMUM_SIZE.width, ...screens.map(({ width }) => width)),
    height: Math.min(
      MINIMUM_SIZE.height,
      ...screens.map(({ height }) => height - TITLE_BAR_HEIGHT),
    ),
  };
}

/** Whether a window of this height leaves its screen no room for a title bar, and is best maximised. */
export function fillsScreen(window: Size, screen: Size): boolean {
  return window.height + TITLE_BAR_HEIGHT > screen.height;
}

/**
 * Where the window opens: where it last was, moved and shrunk until it is wholly on the screen that
 * shows most of it. If none shows any, it is centred on the primary screen.
 */
export function placeWindow(
  last: Rectangle | null,
  primary: Rectangle,
  screens: readonly Rectangle[],
): Rectangle {
  const home = last && screenShowing(last, screens);
  const screen = home ?? primary;
  const wanted = last ?? FIRST_SIZE;
  const width = clamp(wanted.width, MINIMUM_SIZE.width, screen.width);
  const height = clamp(wanted.height, MINIMUM_SIZE.height, screen.height);
  const spareX = screen.width - width;
  const spareY = screen.height - height;
  const left = last && home ? last.x - screen.x : Math.round(spareX / 2);
  const top = last && home ? last.y - screen.y : Math.round(spareY / 2);
  return {
    x: screen.x + clamp(left, 0, spareX),
    y: screen.y + clamp(top, 0, spareY),
    width,
    height,
  };
}

function screenShowing(window: Rectangle, screens: readonly Rectangle[]): Rectangle | undefined {
  return screens
    .filter((screen) => overlap(window, screen) > 0)
    .sort((a, b) => overlap(window, b) - overlap(window, a))[0];
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

// On a screen too small for the window, the upper limit wins.
function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
