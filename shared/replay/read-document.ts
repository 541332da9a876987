import { namingFaults } from './xml/fault';
import { parseXml } from './xml/parse-xml';
import type { XmlElement } from './xml/xml-element';

/** Hands `read` the root of a replay. A fault becomes a `Refusal` that names the file and the line. */
export function readDocument<Result>(
  xml: string,
  fileName: string,
  read: (root: XmlElement) => Result,
): Result {
  return namingFaults(fileName, xml, () => read(parseXml(xml, 'replay')));
}
