import type { Game } from '../engine/game';
import { excerpt, quoted } from '../text/wording';
import { TokenReader } from './read-tokens';
import type { SpanCheck, InputTrack } from './replay';
import { lineAt } from './xml/fault';
import type { XmlElement } from './xml/xml-element';

/**
 * The spans of `<inputs>`, a `<branch>` or a `<ghost>`, which start at frame `at` with that pointer word.
 * `spare` is how many frames the file may still have.
 */
export function readTrack(
  game: Game,
  element: XmlElement,
  at: number,
  pointer: number,
  spare: number,
): InputTrack {
  const stray = element.text.search(/\S/);
  if (stray >= 0) {
    const text = quoted(element.text.trim());
    throw element.faultAt(stray, `The inputs ${text} must stand inside a <span>.`);
  }

  const reader = new TokenReader(game, pointer, spare);
  const checks: SpanCheck[] = [];
  for (const span of element.children('span')) {
    const from = at + reader.frames;
    const declared = span.whole('from', 0) ?? from;
    if (declared !== from) {
      throw span.fault(`This span says from="${declared}", but it starts at frame ${from}.`);
    }
    reader.read(span);
    const checksum = readChecksum(span);
    if (checksum !== null) checks.push({ from, to: at + reader.frames, checksum });
  }
  return { at, inputs: reader.inputs(), checks };
}

/** A warning if an element in a track, such as a misspelt span, holds text that nothing plays. */
export function unplayedText(track: XmlElement, xml: string): string[] {
  const holdsText = ({ text, elements }: XmlElement): boolean =>
    /\S/.test(text) || elements.some(holdsText);
  const [first, ...others] = track.elements
    .flatMap((child) => (child.name === 'span' ? child.elements : child))
    .filter(holdsText);
  if (!first) return [];
  const place = `<${excerpt(first.name)}>, in line ${lineAt(xml, first.tags.start.offset)},`;
  const more = others.length > 0 ? ` and in ${others.length} more` : '';
  return [`The text in ${place}${more} is not played: inputs must stand directly in a <span>.`];
}

function readChecksum(span: XmlElement): string | null {
  const text = span.attribute('checksum');
  if (text === null) return null;
  if (/^[\da-f]{8}$/i.test(text)) return text.toLowerCase();
  throw span.fault(`"checksum" must be eight hexadecimal digits, not ${quoted(text)}.`);
}
