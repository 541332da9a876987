import type { PackReading } from '../../../shared/levels/pack-reading';
import { readLevels } from '../../../shared/levels/read-levels';
import { decodeXml } from '../replays/decode-replay';

/** The levels in a file of any kind that has some, and a warning if its code page was a guess. */
export function decodeLevels(
  bytes: Uint8Array,
  fileName: string,
): PackReading & { readonly warnings: readonly string[] } {
  const { text, warnings } = decodeXml(bytes, fileName);
  return { ...readLevels(text, fileName), warnings };
}
