import { isTurnBased, type Game } from '../engine/game';
import {
  InputCodec,
  packPointer,
  WORDS_PER_FRAME,
  type PackedInputs,
} from '../engine/history/input-codec';
import { POINTER_LIMIT } from '../engine/input';
import { msg, t, type Values } from '../text/translate';
import { oneOf, quoted } from '../text/wording';
import { tooManyFrames } from './limits';
import { AT, COMMA, MINUS, PLUS, STAR, TokenCursor } from './token-cursor';
import type { Fault } from './xml/fault';
import type { XmlElement } from './xml/xml-element';

const LONGEST_QUOTE = 100;

/** What one part of a token can name. */
interface Action {
  readonly name: string;
  readonly lowerCase: string;
  readonly once: boolean;
  /** What it adds to a frame's actions word. */
  readonly bits: number;
}

/** Some tokens, and how to fault a place in them. */
type Span = Pick<XmlElement, 'text' | 'faultAt'>;

const NO_ACTION: Action = { name: '.', lowerCase: '.', once: false, bits: 0 };

/** Reads the spans of one track, in order, straight into packed inputs. */
export class TokenReader {
  private readonly actions: readonly Action[];
  private readonly needsMove: boolean;
  private words = new Int32Array(0);
  private written = 0;

  /** `pointer` is the word of the frame before the first; `spare`, how many frames may follow. */
  constructor(
    private readonly game: Game,
    private pointer: number,
    private spare: number,
    private readonly excess: 'refused' | 'ignored' = 'refused',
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

  /** Forgets all that has been read, and begins another track. */
  restart(pointer: number, spare: number): void {
    this.written = 0;
    this.pointer = pointer;
    this.spare = spare;
  }

  /** Reads the next span. */
  read(span: Span): void {
    const cursor = new TokenCursor(span.text);
    while (cursor.nextToken()) this.readToken(cursor, span);
  }

  private readToken(cursor: TokenCursor, span: Span): void {
    const start = cursor.index;
    let pointer: number | null = null;
    let once: Action | null = null;
    let bits = 0;
    do {
      const part = cursor.index;
      if (cursor.take(AT)) {
        if (pointer !== null)
          throw fault(span, start, msg('{token} has two pointers in one frame.'));
        pointer = readPointer(cursor);
        if (pointer !== null) continue;
        throw fault(
          span,
          part,
          msg(
            '{token} is not a pointer (expected @out, or @x,y in whole numbers from -{limit, number} to {limit, number}).',
          ),
          { limit: POINTER_LIMIT },
        );
      }
      const action = this.readAction(cursor);
      if (!action) throw this.unknownAction(span, start, part);
      if (action.once && once) {
        throw fault(
          span,
          start,
          msg('{token} has two actions that cannot share a frame: {first} and {second}.'),
          { first: once.name, second: action.name },
        );
      }
      if (action.once) once = action;
      bits |= action.bits;
    } while (cursor.take(PLUS));

    const count = cursor.take(STAR) ? cursor.takeDigits() : 1;
    if (count < 1 || !cursor.atTokenEnd) {
      throw fault(span, start, msg('{token} must end with a whole number from 1 after its *.'));
    }
    const room = this.spare - this.frames;
    if (count > room && this.excess === 'refused') throw span.faultAt(start, tooManyFrames());
    if (this.needsMove && !once) {
      throw fault(
        span,
        start,
        msg('{token} has no move, and every {game} frame needs one of {choices}.'),
        { game: this.game.title, choices: this.choices() },
      );
    }
    this.pointer = pointer ?? this.pointer;
    this.write(bits, Math.min(count, room));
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

  private unknownAction(span: Span, start: number, part: number): Fault {
    const [word = ''] = tokenAt(span, part).split(/[+*]/);
    if (word === '') return fault(span, start, msg('{token} lacks an action beside a + or a *.'));
    const problem = t('{word} is not a {game} action (expected {choices}).', {
      word: quoted(word),
      game: this.game.title,
      choices: this.choices(),
    });
    return span.faultAt(part, problem);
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

function fault(span: Span, index: number, sentence: string, values: Values = {}): Fault {
  return span.faultAt(index, t(sentence, { ...values, token: quoted(tokenAt(span, index)) }));
}

function tokenAt({ text }: Span, index: number): string {
  return text.slice(index, index + LONGEST_QUOTE).split(/\s/)[0] ?? '';
}
