import { FRAME_LIMIT } from '../engine/game';
import { frameCount } from '../engine/history/input-codec';
import { readChoice } from '../engine/level-element';
import { levelElements, namingLevel, readLevel } from '../replay/level-xml';
import { tooManyFrames } from '../replay/limits';
import { readTrack } from '../replay/read-track';
import { SEED_LIMIT } from '../replay/replay';
import { Fault, namingFaults } from '../replay/xml/fault';
import { parseXml } from '../replay/xml/parse-xml';
import type { XmlElement } from '../replay/xml/xml-element';
import { toPlayerName } from '../text/player-name';
import { toTitle } from '../text/title';
import { msg, t } from '../text/translate';
import { CUSTOM_MODES, customModeOf } from './custom-modes';
import { levelKindOf, USUAL_MODE } from './level-kind';
import { CLEAR_FRAME_LIMIT, modeOfClear, type Clear, type PackEntry } from './pack';
import { Refusals, type PackReading } from './pack-reading';
import { PACK_FORMAT_VERSION } from './write-pack';

const NOTE_LIMIT = 400;
const MOST_NOTES = 20;
const TOO_LONG = msg(
  'The clear is past the limit of 30 minutes for one level, or 12 hours for a pack.',
);

/**
 * What a pack's text holds. A faulty level or clear is left out and listed; a fault in the file as a
 * whole throws a `Refusal`.
 */
export function parsePack(xml: string, fileName: string): PackReading {
  return namingFaults(fileName, xml, () => {
    const root = parseXml(xml, 'pack');
    const format = root.whole('format', 1) ?? root.lacks('format');
    if (format > PACK_FORMAT_VERSION) {
      throw root.fault(
        t('This pack needs a newer version of Rewind Arcade: it is in format {format}.', {
          format,
        }),
      );
    }
    const kind = readKind(root);
    const refusals = new Refusals(fileName, xml);
    const entries = readEntries(root, kind, refusals);
    const name = toTitle(root.attribute('name') ?? '') || nameOfFile(fileName);
    return { pack: { kind, name, entries }, refusals: refusals.list() };
  });
}

/** What to call a pack that names none: its file's name, without the folder or the extension. */
export function nameOfFile(fileName: string): string {
  const name = fileName.split(/[/\\]/).at(-1) ?? '';
  return toTitle(name.replace(/(?<=.)\.[a-z]{2,}(-[a-z]+)?$/i, ''));
}

function readKind(root: XmlElement): string {
  const ids = CUSTOM_MODES.map(({ id }) => id);
  const game = readChoice(root, 'game', [...new Set(ids.map((id) => id.game))]);
  // In format 1 the attribute has no meaning, and is passed over like any other that is unknown.
  const namesMode = root.whole('format', 1) !== 1 && root.attribute('mode') !== null;
  const modes = ids.filter((id) => id.game === game).map(({ mode }) => mode);
  return levelKindOf({ game, mode: namesMode ? readChoice(root, 'mode', modes) : USUAL_MODE });
}

function readEntries(root: XmlElement, kind: string, refusals: Refusals): PackEntry[] {
  const format = customModeOf(kind).levels;
  let spareFrames = FRAME_LIMIT;
  return levelElements(root).flatMap((element, index) => {
    const level = refusals.attempt(() => readLevel(format, element, index));
    if (!level) return [];
    const clear = refusals.attempt(() =>
      namingLevel(index, level, () => readClear(element.child('clear'), kind, spareFrames)),
    );
    spareFrames -= clear ? frameCount(clear.inputs) : 0;
    const notes = element.children('note').slice(0, MOST_NOTES);
    return { level, notes: notes.map(({ text }) => toTitle(text, NOTE_LIMIT)), clear };
  });
}

function readClear(element: XmlElement | null, kind: string, spareFrames: number): Clear | null {
  if (!element) return null;
  const rules = element.whole('rules', 1) ?? element.lacks('rules');
  const mode = modeOfClear(kind, rules);
  if (!mode)
    throw element.fault(
      t('Its clear needs a newer version: it is under rules {rules}.', { rules }),
    );
  const seed = element.whole('seed', 0, SEED_LIMIT) ?? element.lacks('seed');
  const player = toPlayerName(element.attribute('player') ?? '', '');
  try {
    const { inputs } = readTrack(mode, element, 0, 0, Math.min(spareFrames, CLEAR_FRAME_LIMIT));
    return { rules, seed, player, inputs };
  } catch (error) {
    const isTooLong = error instanceof Fault && error.message === tooManyFrames();
    throw isTooLong ? element.fault(t(TOO_LONG)) : error;
  }
}
