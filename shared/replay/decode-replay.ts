import { decodeAs, type DecodedText, type DecodeText } from '../text/decoded-text';
import { t } from '../text/translate';
import { quoted } from '../text/wording';
import { DECLARED_ENCODING } from './annotate';
import { checkSize } from './limits';
import { parseReplay } from './parse-replay';
import { unwrapPage } from './read-page';
import type { Replay } from './replay';
import type { Sealer } from './seal';
import { Fault, namingFaults } from './xml/fault';

const DECLARATION_BYTES = 200;
const WESTERN = /^(latin[-_]?1|iso[-_]?8859[-_]?1|(windows-|cp)1252)$/i;
const UNICODE = /^(utf.*|(us-)?ascii)$/i;

/** What a replay file holds. See {@link parseReplay}. */
export function decodeReplay(
  bytes: Uint8Array,
  fileName: string,
  decodeText: DecodeText,
  sealer?: Sealer,
): Replay {
  const { text, warnings } = decodeXml(bytes, fileName, decodeText);
  const replay = parseReplay(unwrapPage(text, fileName), fileName, sealer);
  return { ...replay, warnings: [...warnings, ...(replay.warnings ?? [])] };
}

/** An XML file's text. Refuses one that is too large, or declares an unknown encoding. */
export function decodeXml(
  bytes: Uint8Array,
  fileName: string,
  decodeText: DecodeText,
): DecodedText {
  return namingFaults(fileName, '', () => {
    checkSize(bytes.length);
    const opening = decodeAs(bytes.subarray(0, DECLARATION_BYTES), 'latin1');
    const declared = DECLARED_ENCODING.exec(opening)?.[2] ?? 'utf-8';
    // Editors move a file among these encodings, and leave its declaration as it was.
    if (UNICODE.test(declared)) return decodeText(bytes);
    if (WESTERN.test(declared)) return { ...decodeText(bytes), warnings: [] };
    try {
      return { text: decodeAs(bytes, declared.replace(/^latin[-_]/i, 'latin')), warnings: [] };
    } catch {
      throw new Fault(
        t('The encoding {encoding} is unknown. Save the file as UTF-8.', {
          encoding: quoted(declared),
        }),
      );
    }
  });
}
