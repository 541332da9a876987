import { DEFAULT_NAME } from './score-row';

/** The longest name, in Unicode code points. */
const NAME_LIMIT = 24;

// Control characters, line separators, direction overrides, lone surrogates and noncharacters:
// each would break XML, a row of the score file, or the text that a terminal shows around it.
const UNPRINTABLE =
  /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;

/** Text without the characters that are not safe to show or store. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}

/** Text as a player's name: printable, trimmed and no longer than the limit. */
export function toPlayerName(text: string, whenEmpty: string = DEFAULT_NAME): string {
  const typed = printable(text.trim().replace(/[\t\r\n]+/g, ' ')).trim();
  // An accent that is spelt apart from its letter must not cost a name its end.
  const name = Array.from(typed).length > NAME_LIMIT ? typed.normalize('NFC') : typed;
  return Array.from(name).slice(0, NAME_LIMIT).join('').trim() || whenEmpty;
}
