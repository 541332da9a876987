import { t } from '../../text/translate';
import { quoted } from '../../text/wording';
import { Fault } from './fault';

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const LAST_CODE_POINT = 0x10ffff;

/** Matches a reference such as `&lt;` or `&#235;`, or an ampersand that fails to be one. */
export const REFERENCE = /&[#\w]{0,32};?/g;

/** The character that a reference stands for. `offset` is where to report a bad one. */
export function resolveReference(reference: string, offset: number): string {
  const [, name = '', hex, decimal] = /^&(?:([a-z]+)|#x([\da-f]+)|#(\d+));$/i.exec(reference) ?? [];
  const code = hex === undefined ? Number(decimal) : parseInt(hex, 16);
  const character =
    code <= LAST_CODE_POINT ? String.fromCodePoint(code) : ENTITIES.get(name.toLowerCase());
  if (character !== undefined) return character;
  throw new Fault(
    t('{reference} is not an XML reference (write & as &amp;).', { reference: quoted(reference) }),
    offset,
  );
}
