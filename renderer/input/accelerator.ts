import { holdsCommandKey, usSignAt } from './key-names';

/** What of a keyboard event decides its accelerator. */
export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

const ELECTRON_NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ' ': 'Space',
  '+': 'Plus',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
};

/**
 * The Electron accelerators that a key press can stand for, the likeliest first. It goes by the sign
 * typed, wherever that key lies. A key that types no ASCII also stands for what a US keyboard has there.
 */
export function acceleratorsOf(event: KeyPress): [string, ...string[]] {
  // AZERTY needs Shift for its digits.
  const digit = event.code.startsWith('Digit') && holdsCommandKey(event) && !event.altKey;
  const us = usSignAt(event.code, event.shiftKey);
  const typed = spell(event, event.key);
  if (us === undefined) return [typed];
  if (digit) return [spell(event, us)];
  return goesBySignAlone(event) ? [typed] : [typed, spell(event, us)];
}

/** The one accelerator that a press stands for: a Latin letter as typed, and any other by position. */
export function shortcutOf(event: KeyPress): string {
  const [typed, byPosition = typed] = acceleratorsOf(event);
  return /^\p{Script=Latin}$/u.test(event.key) ? typed : byPosition;
}

// With Shift, Thai and Arabic layouts have ASCII marks on letter keys, such as "(" and "~" on Z.
function goesBySignAlone(event: KeyPress): boolean {
  const shiftedShortcut = event.shiftKey && holdsCommandKey(event) && event.code.startsWith('Key');
  return (shiftedShortcut ? /^[a-z]$/i : /^[ -~]$/).test(event.key);
}

function spell(event: KeyPress, sign: string): string {
  // A symbol is the same shortcut however it is typed: "[" needs AltGr on many keyboards, which
  // Windows reports as Ctrl with Alt.
  const symbol = /^[^\p{L}\p{M}\d\s]$/u.test(sign);
  const altGraph = symbol && event.ctrlKey && event.altKey;
  const modifiers = [
    holdsCommandKey(event) && !altGraph && 'CmdOrCtrl',
    event.altKey && !symbol && 'Alt',
    event.shiftKey && !symbol && 'Shift',
  ];
  const key = ELECTRON_NAMES[sign] ?? (sign.length === 1 ? sign.toUpperCase() : sign);
  return [...modifiers, key].filter(Boolean).join('+');
}
