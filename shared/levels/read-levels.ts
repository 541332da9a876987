import { parseReplay } from '../replay/parse-replay';
import { isPackPage, isReplayPage, unwrapPage } from '../replay/read-page';
import { Fault, namingFaults } from '../replay/xml/fault';
import { parseXml } from '../replay/xml/parse-xml';
import { msg, t } from '../text/translate';
import { importKBreakout, KBREAKOUT_ROOT } from './import/kbreakout';
import { importLBreakout, isLBreakoutSet } from './import/lbreakout';
import { levelKindOf } from './level-kind';
import { entryOf, type PackEntry } from './pack';
import { Refusals, type PackReading } from './pack-reading';
import { nameOfFile, parsePack } from './parse-pack';

// The largest set that Debian has is 160 kB.
const SET_LIMIT_MB = 4;

const NOT_LEVELS = msg('This is not a pack, a replay, or a level set of LBreakout or KBreakout.');

/**
 * The levels in a pack, a replay, or a set of LBreakout2, LBreakoutHD or KBreakout, which are told
 * apart by their content. It brings the importers with it, so import it only when it is needed.
 */
export function readLevels(text: string, fileName: string): PackReading {
  const root = rootNameOf(text);
  const name = nameOfFile(fileName);
  if (isPack(text)) return parsePack(unwrapPage(text, fileName, 'pack'), fileName);
  if (root === 'replay' || isReplayPage(text)) {
    const { definition, title } = parseReplay(unwrapPage(text, fileName), fileName);
    const entries = (definition.content ?? []).map((level) => entryOf(level));
    const kind = entries.length > 0 ? levelKindOf(definition.id) : definition.id.game;
    return { pack: { kind, name: title || name, entries }, refusals: [] };
  }
  const refusals = new Refusals(fileName, text);
  const entries = namingFaults(fileName, text, () => importSet(text, root, refusals));
  return { pack: { kind: 'breakout', name, entries }, refusals: refusals.list() };
}

/** Whether a text is a pack, or a web page that holds one. */
export function isPack(text: string): boolean {
  return rootNameOf(text) === 'pack' || isPackPage(text);
}

function importSet(text: string, root: string | null, refusals: Refusals): PackEntry[] {
  if (text.length > SET_LIMIT_MB * 1024 * 1024) {
    throw new Fault(
      t('The file is larger than the limit of {limit} MB for a level set.', {
        limit: SET_LIMIT_MB,
      }),
    );
  }
  if (root === KBREAKOUT_ROOT) return importKBreakout(parseXml(text, root), refusals);
  if (isLBreakoutSet(text)) return importLBreakout(text, refusals);
  throw new Fault(text.trim() ? t(NOT_LEVELS) : t('The file is empty.'));
}

/** The name of the first element, in lower case; null if the text is not XML. */
function rootNameOf(text: string): string | null {
  if (!text.trimStart().startsWith('<')) return null;
  const afterComments = /<!--.*?(?:-->|$)|<([a-z][\w.-]*)/gis;
  for (const [, name] of text.matchAll(afterComments)) if (name) return name.toLowerCase();
  return null;
}
