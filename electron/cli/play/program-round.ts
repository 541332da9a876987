import { FRAME_LIMIT } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import { Refusal } from '../../../shared/refusal';
import { TokenReader } from '../../../shared/replay/read-tokens';
import { Fault } from '../../../shared/replay/xml/fault';
import { quoted } from '../../../shared/text/wording';
import { describeFrame } from '../state-command';

const GOTO = /^\s*goto(?:\s|$)/i;

const faultAt = (_index: number, message: string): Fault => new Fault(message);

/** A round that is played by lines of text. It answers each line with one of JSON. */
export class ProgramRound {
  private readonly tokens: TokenReader;
  private line: Line;
  private rewinds = 0;
  private wentBack = false;

  constructor(private readonly start: Round) {
    this.line = start.line;
    this.tokens = new TokenReader(start.line.game, 0, 0, 'ignored');
  }

  /** The round up to its current frame. */
  get round(): Round {
    return { ...this.start, line: this.line, rewinds: this.rewinds };
  }

  /** The current frame's state, as a line of JSON. */
  describe(): string {
    const { line } = this;
    return `${describeFrame(line, line.length, line.end.state)}\n`;
  }

  /** Does what a line says, and gives the state. A line that cannot be read changes nothing. */
  answer(text: string): string {
    try {
      if (GOTO.test(text)) this.goBack(text.replace(GOTO, '').trim());
      else this.play(text);
    } catch (error) {
      if (error instanceof Refusal) return `${JSON.stringify({ error: error.message })}\n`;
      throw error;
    }
    return this.describe();
  }

  private play(text: string): void {
    const { line, tokens } = this;
    tokens.restart(line.inputs.pointerAt(line.length), FRAME_LIMIT - line.length);
    tokens.read({ text, faultAt });
    if (tokens.frames === 0 || line.status.over) return;
    this.line = line.extend(tokens.inputs());
    if (this.wentBack) this.rewinds++;
    this.wentBack = false;
  }

  private goBack(text: string): void {
    const { length } = this.line;
    if (!/^\d+$/.test(text) || Number(text) > length) {
      throw new Refusal(`goto takes a frame from 0 to ${length}, not ${quoted(text)}.`);
    }
    this.wentBack ||= Number(text) < length;
    this.line = this.line.take(Number(text));
  }
}
