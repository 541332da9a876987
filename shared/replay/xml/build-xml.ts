import Builder from 'fast-xml-builder';

const builder = new Builder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
});

/** An element: `@name` is an attribute, `#text` is its text, and anything else names children. */
export interface XmlNode {
  readonly [key: string]: string | number | XmlNode | readonly XmlNode[] | undefined;
}

/** Indented XML. Whatever is undefined is left out. */
export function buildXml(node: XmlNode): string {
  return builder.build(node);
}
