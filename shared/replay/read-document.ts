import { unwrapPage } from './web-page';
import { namingFaults } from './xml/fault';
import { parseXml } from './xml/parse-xml';
import type { XmlElement } from './xml/xml-element';

/**
 * Hands `read` the root of a replay, or of the one in a web page. A fault becomes a `Refusal` that
 * names the file and the line.
 */
export function readDocument<Result>(
  text: string,
  fileName: string,
  read: (root: XmlElement, xml: string) => Result,
): Result {
  const xml = namingFaults(fileName, text, () => unwrapPage(text));
  return namingFaults(fileName, xml, () => read(parseXml(xml, 'replay'), xml));
}
