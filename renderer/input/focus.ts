const SLIDERS = '[type="range"], [role="slider"]';
const SLIDER_KEYS = /^Arrow/;
const BUTTON_KEYS = /^(Space|Enter|NumpadEnter)$/;
const FUNCTION_KEYS = /^F\d/;

/**
 * Whether a key works the control that has the focus. On the play screen a button or a slider can
 * only have it if the player moved it there by keyboard.
 */
export function belongsToFocus({
  target,
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): boolean {
  if (code === 'Escape' && document.querySelector(':popover-open')) return true;
  if (target instanceof HTMLButtonElement) return BUTTON_KEYS.test(code);
  if (target instanceof Element && target.matches(SLIDERS)) return SLIDER_KEYS.test(key);
  // Windows reports AltGr, which types a sign, as Ctrl with Alt.
  const shortcut = FUNCTION_KEYS.test(code) || ((ctrlKey || metaKey) && !altKey);
  return takesTyping(target) && !shortcut;
}

/** Whether an element is a field or a drop-down, where letters are text. */
export function takesTyping(target: EventTarget | null): target is HTMLElement {
  if (target instanceof HTMLInputElement) return !/^(radio|checkbox|range)$/.test(target.type);
  return target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement;
}
