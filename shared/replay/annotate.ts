import { toPlayerName } from '../text/player-name';
import { toTitle } from '../text/title';
import { msg, t } from '../text/translate';
import { readDocument } from './read-document';
import { unwrapPage } from './read-page';
import type { Replay } from './replay';
import { buildXml, type XmlNode } from './xml/build-xml';
import type { XmlElement } from './xml/xml-element';

const NAME_IN_MESSAGES = msg('The replay');

/** Matches the name of the encoding in an XML declaration, after all that leads up to it. */
export const DECLARED_ENCODING = /^(\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["'])([^"'>]+)(?=["'])/i;

/** What can be changed in a replay afterwards, with no harm to its seal. */
export type Annotations = Partial<Pick<Replay, 'player' | 'title' | 'bookmarks'>>;

/** A replay file's text, to be saved as UTF-8, with other annotations and all else as it was. */
export function annotate(xml: string, { player, title, bookmarks }: Annotations): string {
  const elements: XmlNode = {
    ...(player !== undefined && { player: toPlayerName(player, '') }),
    ...(title !== undefined && { title: toTitle(title) }),
    ...(bookmarks && { bookmark: bookmarks.map((at) => ({ '@at': at })) }),
  };
  let text = xml;
  for (const [name, value] of Object.entries(elements)) {
    const markup = buildXml({ [name]: value }).trim();
    const replay = unwrapPage(text, t(NAME_IN_MESSAGES));
    text = readDocument(replay, t(NAME_IN_MESSAGES), (root) =>
      replaceChildren(text, root, name, markup),
    );
  }
  return text.replace(DECLARED_ENCODING, '$1UTF-8');
}

/** Puts markup where the root's first child of a name is, and takes out all the children of it. */
function replaceChildren(xml: string, root: XmlElement, name: string, markup: string): string {
  const lines = markup.replaceAll('\n', '\n  ');
  const old = root.children(name);
  if (old.length === 0) {
    // These are the places that the writer gives them, where a summary is quick to read.
    const neighbour = { title: 'result', bookmark: 'inputs' }[name];
    const after = neighbour && root.child(neighbour);
    const at = after ? endOf(after) : root.tags.start.offset + root.tags.start.text.length;
    return xml.slice(0, at) + (lines && `\n  ${lines}`) + xml.slice(at);
  }
  let text = '';
  let from = 0;
  for (const element of old) {
    const before = xml.slice(from, element.tags.start.offset);
    text += from === 0 && lines ? before + lines : before.trimEnd();
    from = endOf(element);
  }
  return text + xml.slice(from);
}

function endOf({ tags }: XmlElement): number {
  const last = tags.end ?? tags.start;
  return last.offset + last.text.length;
}
