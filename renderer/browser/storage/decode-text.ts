import { decodeAs, doubtAbout, type DecodedText } from '../../../shared/text/decoded-text';
import { t } from '../../../shared/text/translate';

const MARKED: Readonly<Record<string, string>> = {
  '239,187': 'utf-8',
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/** See `DecodeText`. The app's detector is larger than a whole page, so this goes by the byte-order mark. */
export function decodeText(bytes: Uint8Array, fileName = t('The file')): DecodedText {
  const marked = MARKED[bytes.subarray(0, 2).join()];
  try {
    return { text: new TextDecoder(marked, { fatal: true }).decode(bytes), warnings: [] };
  } catch {
    const text = decodeAs(bytes, marked ?? 'windows-1252');
    return { text, warnings: [doubtAbout(fileName, marked === undefined)] };
  }
}
