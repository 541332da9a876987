import Builder from 'fast-xml-builder';
import type { LevelNode } from '../../engine/level-element';

const builder = new Builder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
});

/** An element to write, in the form that games give their levels. */
export type XmlNode = LevelNode;

/** Indented XML. Whatever is undefined is left out. */
export function buildXml(node: XmlNode): string {
  return builder.build(node);
}
