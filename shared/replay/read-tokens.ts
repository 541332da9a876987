import { isTurnBased, type Game } from '../engine/game';
import { POINTER_LIMIT } from '../engine/input';
import { InputCodec, packPointer, WORDS_PER_FRAME, type PackedInputs } from '../engine/input-codec';
import { grouped, oneOf, quoted } from '../text/wording';
import { AT, COMMA, MINUS, PLUS, STAR, TokenCursor } from './token-cursor';
import type { Content } from './xml/content';
import { Fault } from './xml/fault';

const LONGEST_QUOTE = 100;
const COORDINATES = `whole numbers from -${grouped(POINTER_LIMIT)} to ${grouped(POINTER_LIMIT)}`;

/** What one part of a token can name. */
interface Action {
  readonly name: string;
  readonly lowerCase: string;
  readonly once: boolean;
  /** What it adds to a frame's actions word. */
  readonly bits: number;
}

const NO_ACTION: Action = { name: '.', lowerCase: '.', once: false, bits: 0 };

/**
 * How many frames a span's text holds, without expanding any; or, as soon as that is more than
 * `limit`, some greater number. Bad tokens are left for the reader to refuse.
 */
export function countFrames(text: string, limit: number): number {
  const cursor = new TokenCursor(text);
  let frames = 0;
  while (frames <= limit && cursor.nextToken()) {
    cursor.skipToStar();
    frames += cursor.take(STAR) ? Math.max(1, cursor.takeDigits()) : 1;
  }
  return frames;
}

/** Reads the spans of one track, in order, straight into packed inputs. */
export class TokenReader {
  private readonly actions: readonly Action[];
  private readonly needsMove: boolean;
  private words = new Int32Array(0);
  private written = 0;

  /** `pointer` is the word of the frame before the first. */
  constructor(
    private readonly game: Game,
    private pointer: number,
  ) {
    const codec = new InputCodec(game);
    const named = Object.entries(game.actions).map(([name, kind]) => {
      const once = kind === 'once';
      const bits = codec.packActions(
        once ? { held: [], once: name } : { held: [name], once: null },
      );
      return { name, lowerCase: name.toLowerCase(), once, bits };
    });
    this.actions = [NO_ACTION, ...named];
    this.needsMove = isTurnBased(game);
  }

  /** How many frames have been read. */
  get frames(): number {
    return this.written / WORDS_PER_FRAME;
  }

  /** A copy of all that has been read. */
  inputs(): PackedInputs {
    return this.words.slice(0, this.written);
  }

  /** Reads the next span, whose frames a scan has found to be within the limit. */
  read(content: Content): void {
    const cursor = new TokenCursor(content.text);
    while (cursor.nextToken()) this.readToken(cursor, content);
  }

  private readToken(cursor: TokenCursor, content: Content): void {
    const start = cursor.index;
    let pointer: number | null = null;
    let once: Action | null = null;
    let bits = 0;
    do {
      const part = cursor.index;
      if (cursor.take(AT)) {
        if (pointer !== null) throw fault(content, start, 'has two pointers in one frame');
        pointer = readPointer(cursor);
        if (pointer !== null) continue;
        throw fault(content, part, `is not a pointer (expected @out, or @x,y in ${COORDINATES})`);
      }
      const action = this.readAction(cursor);
      if (!action) throw this.unknownAction(content, start, part);
      if (action.once && once) {
        const both = `${once.name} and ${action.name}`;
        throw fault(content, start, `has two actions that cannot share a frame: ${both}`);
      }
      if (action.once) once = action;
      bits |= action.bits;
    } while (cursor.take(PLUS));

    const count = cursor.take(STAR) ? cursor.takeDigits() : 1;
    if (count < 1 || !cursor.atTokenEnd) {
      throw fault(content, start, 'must end with a whole number from 1 after its *');
    }
    if (this.needsMove && !once) {
      const need = `every ${this.game.title} frame needs one of ${this.choices()}`;
      throw fault(content, start, `has no move, and ${need}`);
    }
    this.pointer = pointer ?? this.pointer;
    this.write(bits, count);
  }

  private readAction(cursor: TokenCursor): Action | null {
    for (const action of this.actions) if (cursor.takeWord(action.lowerCase)) return action;
    return null;
  }

  private write(actions: number, count: number): void {
    const end = this.written + count * WORDS_PER_FRAME;
    if (end > this.words.length) {
      const grown = new Int32Array(Math.max(end, 2 * this.words.length));
      grown.set(this.words);
      this.words = grown;
    }
    for (; this.written < end; this.written += WORDS_PER_FRAME) {
      this.words[this.written] = this.pointer;
      this.words[this.written + 1] = actions;
    }
  }

  private unknownAction(content: Content, start: number, part: number): Fault {
    const [word = ''] = tokenAt(content, part).split(/[+*]/);
    if (word === '') return fault(content, start, 'lacks an action beside a + or a *');
    const problem = `is not a ${this.game.title} action (expected ${this.choices()})`;
    return new Fault(`${quoted(word)} ${problem}.`, content.offsetOf(part));
  }

  private choices(): string {
    return oneOf(Object.keys(this.game.actions));
  }
}

/** The word for the pointer after an `@`; null if what follows is no pointer. */
function readPointer(cursor: TokenCursor): number | null {
  if (cursor.takeWord('out')) return packPointer(null);
  const x = readCoordinate(cursor);
  const y = cursor.take(COMMA) ? readCoordinate(cursor) : null;
  return x !== null && y !== null && cursor.atPartEnd ? packPointer({ x, y }) : null;
}

function readCoordinate(cursor: TokenCursor): number | null {
  const negative = cursor.take(MINUS);
  const size = cursor.takeDigits();
  if (size < 0 || size > POINTER_LIMIT) return null;
  return negative ? -size : size;
}

function fault(content: Content, index: number, problem: string): Fault {
  return new Fault(`${quoted(tokenAt(content, index))} ${problem}.`, content.offsetOf(index));
}

function tokenAt({ text }: Content, index: number): string {
  return text.slice(index, index + LONGEST_QUOTE).split(/\s/)[0] ?? '';
}
