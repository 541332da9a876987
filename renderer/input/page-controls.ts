// Finds and works the page's controls by what they are, so that a new screen needs no gamepad code.

// A list may leave all but one of its buttons out of the Tab order. A gamepad visits them all.
const CONTROLS = 'button, input, select, textarea, summary, a[href], [tabindex="0"]';

// A slider takes at most this many pushes from end to end.
const SLIDER_PUSHES = 50;

/** The menu or sheet that lies over the screen, if any. */
export function topLayer(): HTMLElement | null {
  const last = (selector: string): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  return last('[popover="auto"]:popover-open') ?? last('dialog:modal') ?? null;
}

/** The controls that can take the focus now, in the order of the page. */
export function reachableControls(): HTMLElement[] {
  return [...(topLayer() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      !control.matches(':disabled, [inert] *') &&
      control.checkVisibility({ visibilityProperty: true }),
  );
}

/** Where a control is seen. A radio button is seen as its label. */
export function boxOf(control: HTMLElement): DOMRect {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

/** Gives a control the focus, and brings it into view. */
export function visit(control: HTMLElement | null | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Sends an element a key, and says whether the page made use of it. */
export function sendKey(target: Element, type: 'keydown' | 'keyup', key: string): boolean {
  // With no position, the key is no action of any game.
  const code = key === 'Enter' ? key : '';
  const event = new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true });
  return !target.dispatchEvent(event);
}

/** Moves a slider or a number by one push. False for any other control, and at the end of its range. */
export function nudge(control: HTMLElement, sign: 1 | -1): boolean {
  if (!(control instanceof HTMLInputElement) || !/^(range|number)$/.test(control.type))
    return false;
  const { value, min, max, step } = control;
  const steps = (Number(max || 100) - Number(min)) / Number(step || 1);
  control.stepUp(sign * Math.ceil(steps / SLIDER_PUSHES));
  if (control.value === value) return false;
  announceChange(control);
  return true;
}

/** Chooses a drop-down's next option, and after the last the first. */
export function cycle(select: HTMLSelectElement): void {
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  announceChange(select);
}

/** Scrolls the nearest thing around an element, or else the first in view, that has further to go. */
export function scrollNear(element: Element | null, pixels: number): boolean {
  const around: Element[] = [];
  for (let outer = element; outer; outer = outer.parentElement) around.push(outer);
  const layer = topLayer() ?? document.body;
  return [...around, ...layer.querySelectorAll('*')].some((box) => {
    if (!layer.contains(box) || box.scrollHeight <= box.clientHeight) return false;
    if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) return false;
    const { scrollTop } = box;
    box.scrollBy({ top: pixels, behavior: 'instant' });
    return box.scrollTop !== scrollTop;
  });
}

function announceChange(control: HTMLElement): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}
