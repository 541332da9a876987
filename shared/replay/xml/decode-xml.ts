import { decode, decodeUtf8, evidentEncoding } from '../../text/decode';
import { quoted } from '../../text/wording';
import { Fault } from './fault';

const DECLARATION_BYTES = 200;
const LINE_FEED = 10;
const UNICODE_OR_WESTERN =
  /^(utf.*|(us-)?ascii|latin[-_]?1|iso[-_]?8859[-_]?1|(windows-|cp)1252)$/i;

/** Matches the name of the encoding in an XML declaration, after all that leads up to it. */
export const DECLARED_ENCODING = /^(\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["'])([^"'>]+)(?=["'])/i;

/** An XML file's text, in the encoding that its bytes show or else the one that it declares. */
export function decodeXml(bytes: Uint8Array): string {
  const evident = evidentEncoding(bytes);
  if (evident !== null) return decode(bytes, evident);

  const opening = decode(bytes.subarray(0, DECLARATION_BYTES), 'utf-8');
  const declared = DECLARED_ENCODING.exec(opening)?.[2] ?? 'utf-8';
  // Editors change a file's encoding and leave its declaration as it was.
  if (UNICODE_OR_WESTERN.test(declared)) {
    return decodeUtf8(bytes) ?? decodeImpure(bytes);
  }
  try {
    return decode(bytes, declared.replace(/^latin[-_]/i, 'latin'));
  } catch {
    throw new Fault(`The encoding ${quoted(declared)} is unknown. Save the file as UTF-8.`);
  }
}

/**
 * What is not all UTF-8 goes by its first line that is not ASCII. That is the player's name, which a
 * stray byte in a comment further on must not garble.
 */
function decodeImpure(bytes: Uint8Array): string {
  const legacy = decode(bytes, 'windows-1252');
  const rest = bytes.subarray(legacy.search(/\P{ASCII}/u));
  const line = rest.subarray(0, rest.indexOf(LINE_FEED) + 1);
  return decodeUtf8(line) ? decode(bytes, 'utf-8') : legacy;
}
