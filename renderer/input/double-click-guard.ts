const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 4;

/** Keeps the second half of a double click on a button from landing in the game that the first has started. */
export function guardAgainstDoubleClicks(window: Window): void {
  let last: MouseEvent | null = null;
  window.addEventListener('click', (event) => (last = isIn(event, 'button') ? event : null), true);
  window.addEventListener(
    'pointerdown',
    (event) => {
      if (!last || !isIn(event, '.stage') || isIn(event, 'button')) return;
      const isSoon = event.timeStamp - last.timeStamp < DOUBLE_CLICK_MILLISECONDS;
      const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
      if (isSoon && distance <= DOUBLE_CLICK_PIXELS) event.stopPropagation();
    },
    true,
  );
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
