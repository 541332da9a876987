import { toPlayerName } from '../text/player-name';
import { readDocument } from './read-document';
import { buildXml } from './xml/build-xml';

/** Matches the name of the encoding in an XML declaration, after all that leads up to it. */
export const DECLARED_ENCODING = /^(\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["'])([^"'>]+)(?=["'])/i;

/** A replay file's text, to be saved as UTF-8, with another `<player>` and all else as it was. */
export function renamePlayer(xml: string, name: string): string {
  const element = buildXml({ player: toPlayerName(name, '') }).trim();
  const renamed = readDocument(xml, 'The replay', (root) => {
    const old = root.child('player')?.tags;
    const last = old?.end ?? root.tags.start;
    const rest = last.offset + last.text.length;
    const before = old ? xml.slice(0, old.start.offset) : `${xml.slice(0, rest)}\n  `;
    return before + element + xml.slice(rest);
  });
  return renamed.replace(DECLARED_ENCODING, '$1UTF-8');
}
