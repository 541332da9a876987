import { printable } from './printable';

// At four bytes each, these leave room for a number and an extension in the 255 that disks allow.
const STEM_LIMIT_CODE_POINTS = 56;
const UNTITLED = 'Untitled';

const FORBIDDEN_ON_WINDOWS = /[<>:"/\\|?*]/g;
// A first dot hides a file, and a first dash reads as an option. Windows drops a last dot or space.
const AWKWARD_START = /^[ .-]+/;
const AWKWARD_END = /[ .]+$/;
// Windows takes these for devices, whatever extension follows.
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])(?= *(?:\.|$))/i;

/**
 * A title as a file name that Windows, macOS and Linux all take as it is. It is numbered if it
 * would be one of the `taken` names on a disk that ignores case.
 *
 *     toFileName('Up/Down?', 'rewind', ['up down.rewind']); // 'Up Down (2).rewind'
 */
export function toFileName(
  title: string,
  extension: string,
  taken: readonly string[] = [],
): string {
  const stem = toStem(title);
  const used = new Set(taken.map(fileNameKey));
  let name = `${stem}.${extension}`;
  for (let copy = 2; used.has(fileNameKey(name)); copy++) name = `${stem} (${copy}).${extension}`;
  return name;
}

/** Equal for two names that Windows or macOS may take for one file. */
export function fileNameKey(name: string): string {
  return name.toLowerCase().toUpperCase().normalize('NFC');
}

function toStem(title: string): string {
  const words = printable(title.replace(/\s/g, ' '))
    .normalize('NFC')
    .replace(FORBIDDEN_ON_WINDOWS, ' ')
    .replace(/ +/g, ' ')
    .replace(AWKWARD_START, '');
  const stem = Array.from(words).slice(0, STEM_LIMIT_CODE_POINTS).join('').replace(AWKWARD_END, '');
  return stem.replace(DEVICE, '$1_') || UNTITLED;
}
