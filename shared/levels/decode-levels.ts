import { decodeXml } from '../replay/decode-replay';
import type { DecodeText } from '../text/decoded-text';
import type { PackReading } from './pack-reading';
import { readLevels } from './read-levels';

/** The levels in a file of any kind that has some, and a warning if its code page was a guess. */
export function decodeLevels(
  bytes: Uint8Array,
  fileName: string,
  decodeText: DecodeText,
): PackReading & { readonly warnings: readonly string[] } {
  const { text, warnings } = decodeXml(bytes, fileName, decodeText);
  return { ...readLevels(text, fileName), warnings };
}
