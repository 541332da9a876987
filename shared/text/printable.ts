// Control characters, line separators, direction overrides, lone surrogates and noncharacters:
// each would break XML, a row of the score file, or the text that a terminal shows around it.
const UNPRINTABLE =
  /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;

/** Text without the characters that are not safe to show or store. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}
