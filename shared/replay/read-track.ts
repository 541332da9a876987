import type { Game } from '../engine/game';
import { t } from '../text/translate';
import { excerpt, quoted } from '../text/wording';
import { TokenReader } from './read-tokens';
import type { InputTrack, SpanCheck } from './replay';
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
    throw element.faultAt(stray, t('The inputs {text} must stand inside a <span>.', { text }));
  }

  const reader = new TokenReader(game, pointer, spare);
  const checks: SpanCheck[] = [];
  for (const span of element.children('span')) {
    const from = at + reader.frames;
    const declared = span.whole('from', 0) ?? from;
    if (declared !== from) {
      throw span.fault(
        t('This span says from="{declared}", but it starts at frame {from}.', { declared, from }),
      );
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

  return [
    t(
      'The text in <{name}>, in line {line},{more, plural, =0 {} other { and in # more}} is not played: inputs must stand directly in a <span>.',
      {
        name: excerpt(first.name),
        line: lineAt(xml, first.tags.start.offset),
        more: others.length,
      },
    ),
  ];
}

function readChecksum(span: XmlElement): string | null {
  const text = span.attribute('checksum');
  if (text === null) return null;
  if (/^[\da-f]{8}$/i.test(text)) return text.toLowerCase();
  throw span.fault(
    t('"checksum" must be eight hexadecimal digits, not {text}.', { text: quoted(text) }),
  );
}
