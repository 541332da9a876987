import { checkSize, scanWithinLimits } from './limits';
import { decodeXml } from './xml/decode-xml';
import { namingFaults } from './xml/fault';
import { parseXml } from './xml/parse-xml';
import type { XmlElement } from './xml/xml-element';

/**
 * Decodes, scans and parses a replay file, and hands its root and its text to `read`. A fault at any
 * stage becomes a `Refusal` that names the file and the line.
 */
export function readDocument<Result>(
  bytes: Uint8Array,
  fileName: string,
  read: (root: XmlElement, xml: string) => Result,
): Result {
  const xml = namingFaults(fileName, '', () => {
    checkSize(bytes.length);
    return decodeXml(bytes);
  });
  return namingFaults(fileName, xml, () => read(parseXml(scanWithinLimits(xml)), xml));
}
