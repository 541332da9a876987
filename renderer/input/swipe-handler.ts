import type { ActionButton } from '../games/game-view';
import type { SessionHost } from '../session/session-host';
import type { Session } from '../session/session';

// Further than a finger slips in a tap.
const SWIPE_PIXELS = 24;

/**
 * In a game with a compass, lets a swipe over the field press the button that it points to, once.
 * Gives the function that ends that.
 */
export function listenToSwipes(
  session: Session,
  host: SessionHost,
  stage: HTMLElement,
): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let start: PointerEvent | null = null;

  function follow(event: PointerEvent): void {
    if (event.pointerId !== start?.pointerId) return;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    start = null;
    const button = session.view.buttons?.find(({ bearing }) => bearing === bearingOf(dx, dy));
    const isPlaying = session.machine.transport.mode === 'recording' && !session.ended;
    if (button && isPlaying) host.tap(button.action);
  }

  const begin = (event: PointerEvent): void => {
    start = event.pointerType === 'touch' ? event : null;
  };
  stage.addEventListener('pointerdown', begin, options);
  stage.addEventListener('pointermove', follow, options);
  preventFlings(stage, options);
  return () => listening.abort();
}

/** Chromium takes a quick stroke for a fling even where nothing scrolls, and the next tap for stopping it. */
export function preventFlings(
  element: HTMLElement | null,
  options?: AddEventListenerOptions,
): void {
  element?.addEventListener('touchmove', (event) => event.preventDefault(), options);
}

function bearingOf(dx: number, dy: number): ActionButton['bearing'] {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'east' : 'west';
  return dy > 0 ? 'south' : 'north';
}
