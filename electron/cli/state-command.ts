import type { Line } from '../../shared/engine/history/line';
import { Refusal } from '../../shared/refusal';
import { quoted } from '../../shared/text/wording';
import { playFile } from './play-file';
import type { Terminal } from './terminal';

const BATCH_CHARACTERS = 65_536;

/** `state FILE`: prints the game's state at a frame, or at each of a range, as lines of JSON. */
export function state(terminal: Terminal, path: string, { frame }: { frame?: string }): number {
  const range = frame === undefined ? null : readRange(frame);
  const { round, status } = playFile(terminal, path);
  const { line } = round;
  const { length } = line;
  const [first, last] = range ?? [length, length];
  if (last > length) {
    throw new Refusal(`Frame ${last} is past the end: the replay's last frame is ${length}.`);
  }

  let step = line.frameAt(first);
  let batch = '';
  for (let shown = first; shown <= last; shown++) {
    if (shown > first) step = line.stepInto(shown, step.state);
    batch += `${describeFrame(line, shown, step.state)}\n`;
    if (batch.length < BATCH_CHARACTERS && shown < last) continue;
    if (!terminal.print(batch)) break;
    batch = '';
  }
  return status;
}

function readRange(text: string): [first: number, last: number] {
  const [, first, last = first] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? [];
  if (Number(first) <= Number(last)) return [Number(first), Number(last)];
  throw new Refusal(
    `--frame takes a frame number or a rising range such as 10..20, not ${quoted(text)}.`,
  );
}

/** A frame's state as one line of JSON, without the line break. */
export function describeFrame(line: Line, frame: number, state: unknown): string {
  const { game } = line;
  const over = frame === line.length && line.status.over;
  const standing = { frame, score: game.status(state).score, over };
  // The three come first, and a game's field of the same name does not replace one.
  return JSON.stringify(Object.assign({}, standing, game.describe(state), standing));
}
