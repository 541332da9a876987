const codeOf = (character: string): number => character.charCodeAt(0);
const TAB = codeOf('\t');
const CARRIAGE_RETURN = codeOf('\r');
const SPACE = codeOf(' ');
const NO_BREAK_SPACE = codeOf('\u00a0');
const FIRST_WIDE_SPACE = codeOf('\u1680');
const ZERO = codeOf('0');
const NINE = codeOf('9');
const CAPITAL_A = codeOf('A');
const CAPITAL_Z = codeOf('Z');
const TO_LOWER_CASE = codeOf('a') - CAPITAL_A;

// The characters that have a meaning in a token, as codes.
export const STAR = codeOf('*');
export const PLUS = codeOf('+');
export const COMMA = codeOf(',');
export const MINUS = codeOf('-');
export const AT = codeOf('@');

const NOT_SPACE = /\S/g;

/**
 * A place in a span's text. An hour has 216,000 tokens, so this works on character codes, looks at
 * each about once, and makes no strings.
 */
export class TokenCursor {
  private position = 0;
  /** The character at the position. Past the end it is a space, which ends the last token. */
  private code = SPACE;

  constructor(private readonly text: string) {
    this.moveTo(0);
  }

  /** The index of the next character. */
  get index(): number {
    return this.position;
  }

  /** Whether a token ends here. */
  get atTokenEnd(): boolean {
    return isSpace(this.code);
  }

  /** Whether one of the parts that `+` joins ends here. */
  get atPartEnd(): boolean {
    return endsPart(this.code);
  }

  /** Passes any white space. False if no token follows. */
  nextToken(): boolean {
    if (this.atTokenEnd) this.moveTo(this.position + 1);
    if (!this.atTokenEnd) return true;
    NOT_SPACE.lastIndex = this.position;
    if (!NOT_SPACE.test(this.text)) return false;
    this.moveTo(NOT_SPACE.lastIndex - 1);
    return true;
  }

  /** Passes a character, if it is the next. */
  take(code: number): boolean {
    if (this.code !== code) return false;
    this.moveTo(this.position + 1);
    return true;
  }

  /** Passes a word, given in lower case, if all the rest of this part is that word in any case. */
  takeWord(word: string): boolean {
    if (lowerCase(this.code) !== word.charCodeAt(0)) return false;
    const end = this.position + word.length;
    for (let index = 1; index < word.length; index++) {
      if (lowerCase(this.codeAt(this.position + index)) !== word.charCodeAt(index)) return false;
    }
    if (!endsPart(this.codeAt(end))) return false;
    this.moveTo(end);
    return true;
  }

  /** Passes some digits, and gives their number; -1 if there are none. */
  takeDigits(): number {
    let { position, code } = this;
    let value = 0;
    for (; code >= ZERO && code <= NINE; code = this.codeAt(++position)) {
      value = value * 10 + code - ZERO;
    }
    if (position === this.position) return -1;
    this.position = position;
    this.code = code;
    return value;
  }

  private moveTo(position: number): void {
    this.position = position;
    this.code = this.codeAt(position);
  }

  private codeAt(index: number): number {
    return index < this.text.length ? this.text.charCodeAt(index) : SPACE;
  }
}

function isSpace(code: number): boolean {
  // Text from a web page or an input method has thin and ideographic spaces too.
  if (code >= FIRST_WIDE_SPACE) return String.fromCharCode(code).trim() === '';
  if (code > SPACE) return code === NO_BREAK_SPACE;
  return code === SPACE || (code >= TAB && code <= CARRIAGE_RETURN);
}

function endsPart(code: number): boolean {
  return code === PLUS || code === STAR || isSpace(code);
}

function lowerCase(code: number): number {
  return code >= CAPITAL_A && code <= CAPITAL_Z ? code + TO_LOWER_CASE : code;
}
