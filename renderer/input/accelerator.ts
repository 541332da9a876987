import { holdsCommandKey } from './key-names';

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

/** A key press as an Electron accelerator. It goes by the letter typed, wherever that key lies. */
export function acceleratorOf(event: KeyPress): string {
  const key = keyOf(event);
  // A symbol is the same shortcut however it is typed: "[" needs AltGr on many keyboards, which
  // Windows reports as Ctrl with Alt.
  const symbol = /^[^\p{L}\d\s]$/u.test(event.key) && !/^\d$/.test(key);
  const altGraph = symbol && event.ctrlKey && event.altKey;
  const modifiers = [
    holdsCommandKey(event) && !altGraph && 'CmdOrCtrl',
    event.altKey && !symbol && 'Alt',
    event.shiftKey && !symbol && 'Shift',
  ];
  return [...modifiers, key].filter(Boolean).join('+');
}

function keyOf(event: KeyPress): string {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(event.code) ?? [];
  // AZERTY needs Shift for its digits, and Cyrillic or Greek keyboards have no Latin letters.
  if (digit && holdsCommandKey(event) && !event.altKey) return digit;
  if (letter && /^(?!\p{Script=Latin})\p{L}$/u.test(event.key)) return letter;
  return (
    ELECTRON_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key)
  );
}
