// Control characters, line separators, direction overrides, lone surrogates and noncharacters:
// each would break XML, a row of the score file, or the text that a terminal shows around it.
const UNPRINTABLE =
  /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;

/** Text without the characters that are not safe to show or store. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}

/** The start of a text, within so many code points. It is never cut through a flag or a joined emoji. */
export function shortened(text: string, limit: number): string {
  const points = Array.from(text.slice(0, 2 * (limit + 1))).slice(0, limit + 1);
  if (points.length <= limit) return text;
  const tooLong = points.join('');
  return text.slice(0, new Intl.Segmenter().segment(tooLong).containing(tooLong.length - 1)?.index);
}
