import { toPlayerName } from '../text/player-name';
import { readDocument } from './read-document';
import { buildXml } from './xml/build-xml';
import { DECLARED_ENCODING } from './xml/decode-xml';

/** A replay file's text, to be saved as UTF-8, with another `<player>` and all else as it was. */
export function renamePlayer(bytes: Uint8Array, name: string): string {
  const element = buildXml({ player: toPlayerName(name, '') }).trim();
  const renamed = readDocument(bytes, 'The replay', (root, xml) => {
    const old = root.child('player')?.source;
    if (old) return xml.slice(0, old.start) + element + xml.slice(old.end);
    const { inside } = root.source;
    return `${xml.slice(0, inside)}\n  ${element}${xml.slice(inside)}`;
  });
  return renamed.replace(DECLARED_ENCODING, '$1UTF-8');
}
