import { msg, t } from '../../shared/text/translate';

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const ARROWS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

// What these positions print on a US keyboard.
const PUNCTUATION: Readonly<Record<string, string>> = {
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Backquote: '`',
};

// The keys whose names differ between languages. The others are called as they are printed.
const KEY_WORDS: readonly string[] = [
  // Translators: A key, as your keyboards name it.
  msg('Space'),
  // Translators: A key, as your keyboards name it.
  msg('Enter'),
  // Translators: A key, as your keyboards name it.
  msg('Backspace'),
  // Translators: A key, as your keyboards name it.
  msg('Ctrl'),
  // Translators: A key, as your keyboards name it.
  msg('Shift'),
  // Translators: A key, as your keyboards name it.
  msg('Home'),
  // Translators: A key, as your keyboards name it.
  msg('End'),
  msg('Page Up'),
  msg('Page Down'),
];

let commandKey: 'Cmd' | 'Ctrl' = 'Ctrl';
let layout: ReadonlyMap<string, string> = new Map();

/** Learns what this keyboard's keys are called, so that AZERTY players read Z where we mean KeyW. */
export function learnKeyboard(platform: 'mac' | 'other'): void {
  commandKey = platform === 'mac' ? 'Cmd' : 'Ctrl';
  navigator.keyboard?.getLayoutMap().then(
    (map) => (layout = map),
    () => undefined,
  );
}

/** Whether the keyboard is a Mac's. */
export function isMac(): boolean {
  return commandKey === 'Cmd';
}

/** The letter, digit or mark that a US keyboard has at a position. Of the shifted marks it knows "?". */
export function usSignAt(code: string, shifted: boolean): string | undefined {
  const [, sign] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  return sign ?? (shifted ? (code === 'Slash' ? '?' : undefined) : PUNCTUATION[code]);
}

/** Whether the key that shortcuts use is down: Cmd on macOS, Ctrl elsewhere. */
export function holdsCommandKey(event: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey'>): boolean {
  return isMac() ? event.metaKey : event.ctrlKey;
}

/** What is printed on the key at a position. */
export function nameOfCode(code: string): string {
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  const printed = layout.get(code)?.toUpperCase() ?? ARROWS[code] ?? PUNCTUATION[code];
  return printed ?? worded(code.replace(/^Key/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' '));
}

/** An accelerator as people read it. */
export function nameOfAccelerator(accelerator: string): string {
  const english = accelerator.replace('CmdOrCtrl', commandKey).replace(/Page(?=Up|Down)/, 'Page ');
  return english.split('+').map(worded).join('+');
}

function worded(key: string): string {
  return KEY_WORDS.includes(key) ? t(key) : (ARROWS[`Arrow${key}`] ?? key);
}
