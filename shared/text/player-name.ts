import { printable, shortened } from './printable';
import { t } from './translate';

/** The name that scores are entered under until the player gives one. */
export const DEFAULT_NAME = 'Player';

/** The longest name, in Unicode code points. */
const NAME_LIMIT = 24;

/** Text as a player's name: printable, trimmed and no longer than the limit. */
export function toPlayerName(text: string, whenEmpty: string = DEFAULT_NAME): string {
  const typed = printable(text.trim().replace(/[\t\r\n]+/g, ' ')).trim();
  // An accent that is spelt apart from its letter must not cost a name its end.
  const name = Array.from(typed).length > NAME_LIMIT ? typed.normalize('NFC') : typed;
  return shortened(name, NAME_LIMIT).trim() || whenEmpty;
}

/** What two spellings of one name have in common: it ignores case, and how accents are typed. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase().normalize('NFKC');
}

/** Whether a name tells nobody apart: it is empty, or the default. */
export function isUnnamed(name: string): boolean {
  return name === '' || nameKey(name) === nameKey(DEFAULT_NAME);
}

/** A name as a screen shows it. The default name is stored in English, and translated here. */
export function shownPlayer(name: string): string {
  return name === DEFAULT_NAME ? t('Player') : name;
}
