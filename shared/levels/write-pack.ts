import { FRAME_LIMIT } from '../engine/game';
import { frameCount } from '../engine/history/input-codec';
import { withAttributes } from '../engine/level-element';
import { Refusal } from '../refusal';
import { LEVEL_LIMIT, tooManyLevels, writeLevel } from '../replay/level-xml';
import { excessOf, toSpans } from '../replay/write-replay';
import { buildXml, type XmlNode } from '../replay/xml/build-xml';
import { toPlayerName } from '../text/player-name';
import { printable } from '../text/printable';
import { toTitle } from '../text/title';
import { t } from '../text/translate';
import { customModeOf } from './custom-modes';
import { USUAL_MODE } from './level-kind';
import { modeOfClear, type Clear, type Pack } from './pack';

/** The newest version of the pack format. Only a pack that names its mode is written in it. */
export const PACK_FORMAT_VERSION = 2;

/** A pack as the text of its file. Refuses one that is past a limit that opening it would apply. */
export function writePack({ kind, name, entries }: Pack): string {
  const { id, levels: format } = customModeOf(kind);
  const mode = id.mode === USUAL_MODE ? null : id.mode;
  const frames = entries.reduce(
    (sum, { clear }) => sum + (clear ? frameCount(clear.inputs) : 0),
    0,
  );
  refuseIf(entries.length > LEVEL_LIMIT ? tooManyLevels() : null);
  refuseIf(frames > FRAME_LIMIT ? t('Its clears are longer than the limit of 12 hours.') : null);
  const xml = buildXml({
    '?xml': withAttributes({ version: '1.0', encoding: 'UTF-8' }),
    pack: {
      ...withAttributes({
        format: mode ? PACK_FORMAT_VERSION : 1,
        game: id.game,
        mode,
        name: toTitle(name),
      }),
      level: entries.map(({ level, notes, clear }, index) => ({
        ...writeLevel(format, level, index),
        note: notes.map((note) => ({ '#text': printable(note) })),
        clear: clear ? writeClear(kind, clear) : undefined,
      })),
    },
  });
  refuseIf(excessOf(xml));
  return xml;
}

function writeClear(kind: string, { rules, seed, player, inputs }: Clear): XmlNode | undefined {
  const mode = modeOfClear(kind, rules);
  const track = { at: 0, inputs, checks: [] };
  const facts = withAttributes({ rules, seed, player: toPlayerName(player, '') });
  return mode && { ...facts, span: toSpans(mode, track, track) };
}

function refuseIf(excess: string | null): void {
  if (excess !== null)
    throw new Refusal(t('The pack cannot be saved. {reason}', { reason: excess }));
}
