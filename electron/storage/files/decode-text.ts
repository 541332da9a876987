import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Detector from 'jschardet';
import { decodeAs, doubtAbout, type DecodedText } from '../../../shared/text/decoded-text';
import { t } from '../../../shared/text/translate';

/** Where a build has put its copy of the detector: see `build/main-extras.ts`. */
declare const BUILT_DETECTOR: string | undefined;

// With more code pages to choose from, one short name is too little to go by: Zoë becomes Zoл.
const CANDIDATES = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const UTF8_MARK = Buffer.from('\ufeff');

/** See `DecodeText`. */
export function decodeText(bytes: Uint8Array, fileName?: string): DecodedText {
  const isSound = isUtf8(bytes);
  // What the app wrote itself is not worth loading the detector for, which takes 90 ms.
  const isEvident = (isSound && !bytes.includes(0)) || UTF8_MARK.equals(bytes.subarray(0, 3));
  const encoding = isEvident ? 'utf-8' : detectEncoding(bytes);
  const isGuess = encoding === 'cp1252';
  const isDoubtful = isGuess || (isEvident && !isSound);
  const warnings = isDoubtful ? [doubtAbout(fileName ?? t('The file'), isGuess)] : [];
  return { text: decodeAs(bytes, encoding), warnings };
}

function detectEncoding(bytes: Uint8Array): string {
  const load: (id: string) => typeof Detector = createRequire(import.meta.url);
  const { chardet } = load(typeof BUILT_DETECTOR === 'string' ? BUILT_DETECTOR : 'jschardet');
  const options = { includeEncodings: CANDIDATES, compatNames: false, maxBytes: bytes.length };
  const name = chardet.detect(bytes, options).encoding ?? 'utf-8';
  // The detector's names are Python's, and its "utf-16" leaves the byte order to the mark.
  if (name === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return name.replace('16-', '16');
}
