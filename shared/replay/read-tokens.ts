import { isTurnBased, type Game } from '../engine/game';
import { POINTER_LIMIT } from '../engine/input';
import { InputCodec, packPointer, WORDS_PER_FRAME, type PackedInputs } from '../engine/input-codec';
import { grouped, oneOf, quoted } from '../text/wording';
import type { Content } from './xml/content';
import { Fault } from './xml/fault';

const codeOf = (character: string): number => character.charCodeAt(0);
const SPACE = codeOf(' ');
const NO_BREAK_SPACE = codeOf('\u00a0');
const STAR = codeOf('*');
const PLUS = codeOf('+');
const COMMA = codeOf(',');
const MINUS = codeOf('-');
const AT = codeOf('@');
const ZERO = codeOf('0');

const LONGEST_TOKEN = 1000;

// A round has a few dozen mixes of actions. Only a file made to fill the memory has more than this.
const MIXES_REMEMBERED = 4096;

/**
 * How many frames a span's text holds, without expanding any; or, as soon as that is more than
 * `limit`, some greater number. A bad token counts as one.
 */
export function countFrames(text: string, limit: number = Infinity): number {
  let frames = 0;
  for (let start = 0; start < text.length && frames <= limit; start++) {
    if (isSpace(text.charCodeAt(start))) continue;
    const end = endOfToken(text, start);
    frames += digits(text, find(text, STAR, start, end) + 1, end) || 1;
    start = end;
  }
  return frames;
}

/** Reads the spans of one track, in order, straight into packed inputs. */
export class TokenReader {
  private readonly codec: InputCodec;
  private readonly actionNames: ReadonlyMap<string, string>;
  private readonly mixes = new Map<string, number>();
  private written = 0;

  /** `inputs` has room for all the spans. `pointer` is the word of the frame before the first. */
  constructor(
    private readonly game: Game,
    private readonly inputs: PackedInputs,
    private pointer: number,
  ) {
    this.codec = new InputCodec(game);
    this.actionNames = new Map(Object.keys(game.actions).map((name) => [name.toLowerCase(), name]));
  }

  /** How many frames have been read. */
  get frames(): number {
    return this.written / WORDS_PER_FRAME;
  }

  /** Reads the next span. */
  read(content: Content): void {
    const { text } = content;
    let start = 0;
    try {
      for (; start < text.length; start++) {
        if (isSpace(text.charCodeAt(start))) continue;
        const end = endOfToken(text, start);
        this.readToken(text, start, end);
        start = end;
      }
    } catch (error) {
      throw error instanceof Fault ? new Fault(error.message, content.offsetOf(start)) : error;
    }
  }

  private readToken(text: string, start: number, end: number): void {
    if (end - start > LONGEST_TOKEN) throw badToken(text, start, 'is too long to be a frame');
    const star = find(text, STAR, start, end);
    const count = star === end ? 1 : digits(text, star + 1, end);
    if (!(count >= 1)) throw badToken(text, start, 'needs a whole number from 1 after its *');

    // The pointer is lifted out, so that what is left is one of a few mixes of actions.
    const at = find(text, AT, start, star);
    let mix: string;
    if (at === star) {
      mix = text.slice(start, star);
    } else {
      const after = find(text, PLUS, at, star);
      this.pointer = readPointer(text, at, after);
      mix =
        at === start && after === star
          ? '.'
          : `${text.slice(start, at)}.${text.slice(after, star)}`;
    }
    const actions = this.mixes.get(mix) ?? this.readMix(mix, text.slice(start, end));

    for (let frame = 0; frame < count; frame++) {
      this.inputs[this.written++] = this.pointer;
      this.inputs[this.written++] = actions;
    }
  }

  private readMix(mix: string, token: string): number {
    const { game } = this;
    const parts = mix.split('+').filter((part) => part !== '.');
    const names = parts.map((part) => this.actionName(part, token));
    const held = names.filter((name) => game.actions[name] === 'held');
    const [once = null, second] = names.filter((name) => game.actions[name] === 'once');
    if (second !== undefined) {
      const both = `${String(once)} and ${second}`;
      throw new Fault(`${quoted(token)} has two actions that cannot share a frame: ${both}.`);
    }
    if (once === null && isTurnBased(game)) {
      const needs = `every ${game.title} frame needs one of ${this.choices()}`;
      throw new Fault(`${quoted(token)} has no move, and ${needs}.`);
    }
    const actions = this.codec.packActions({ held, once });
    if (this.mixes.size < MIXES_REMEMBERED) this.mixes.set(mix, actions);
    return actions;
  }

  private actionName(part: string, token: string): string {
    const name = this.actionNames.get(part.toLowerCase());
    if (name !== undefined) return name;
    if (part === '') throw new Fault(`${quoted(token)} lacks an action beside a + or a *.`);
    if (part.startsWith('@')) throw new Fault(`${quoted(token)} has two pointers in one frame.`);
    const culprit = quoted(token.includes(part) ? part : token);
    throw new Fault(`${culprit} is not a ${this.game.title} action (expected ${this.choices()}).`);
  }

  private choices(): string {
    return oneOf(this.actionNames.values());
  }
}

function readPointer(text: string, at: number, end: number): number {
  const comma = find(text, COMMA, at, end);
  const x = signed(text, at + 1, comma);
  const y = signed(text, comma + 1, end);
  if (Math.abs(x) <= POINTER_LIMIT && Math.abs(y) <= POINTER_LIMIT) return packPointer({ x, y });
  if (text.slice(at, end).toLowerCase() === '@out') return packPointer(null);
  const range = `whole numbers from -${grouped(POINTER_LIMIT)} to ${grouped(POINTER_LIMIT)}`;
  throw badToken(text, at, `is not a pointer (expected @out, or @x,y in ${range})`);
}

function badToken(text: string, start: number, problem: string): Fault {
  return new Fault(`${quoted(text.slice(start, endOfToken(text, start)))} ${problem}.`);
}

function isSpace(code: number): boolean {
  return code <= SPACE ? code === SPACE || (code >= 9 && code <= 13) : code === NO_BREAK_SPACE;
}

function endOfToken(text: string, start: number): number {
  let end = start;
  while (end < text.length && !isSpace(text.charCodeAt(end))) end++;
  return end;
}

/** The index of a character between two others, or `end`. */
function find(text: string, code: number, start: number, end: number): number {
  let index = start;
  while (index < end && text.charCodeAt(index) !== code) index++;
  return index;
}

function signed(text: string, start: number, end: number): number {
  return text.charCodeAt(start) === MINUS
    ? -digits(text, start + 1, end)
    : digits(text, start, end);
}

/** The number between two indices; NaN unless there are digits there, and nothing else. */
function digits(text: string, start: number, end: number): number {
  let value = start < end ? 0 : NaN;
  for (let index = start; index < end; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit < 0 || digit > 9) return NaN;
    value = value * 10 + digit;
  }
  return value;
}
