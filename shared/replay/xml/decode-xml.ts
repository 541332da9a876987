import { decode, decodeUtf8, evidentEncoding } from '../../text/decode';
import { quoted } from '../../text/wording';
import { Fault } from './fault';

const DECLARATION_BYTES = 200;

/** Matches the name of the encoding in an XML declaration, after all that leads up to it. */
export const DECLARED_ENCODING = /^(\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["'])([^"'>]+)(?=["'])/i;

/** An XML file's text, in the encoding that its bytes show or else the one that it declares. */
export function decodeXml(bytes: Uint8Array): string {
  const evident = evidentEncoding(bytes);
  if (evident !== null) return decode(bytes, evident);

  const opening = decode(bytes.subarray(0, DECLARATION_BYTES), 'utf-8');
  const declared = DECLARED_ENCODING.exec(opening)?.[2] ?? 'utf-8';
  // Editors change a file's encoding and leave its declaration as it was.
  if (/^(utf|(us-)?ascii)/i.test(declared)) {
    return decodeUtf8(bytes) ?? decode(bytes, 'windows-1252');
  }
  try {
    return decode(bytes, declared.replace(/^latin[-_]/i, 'latin'));
  } catch {
    throw new Fault(`The encoding ${quoted(declared)} is unknown. Save the file as UTF-8.`);
  }
}
