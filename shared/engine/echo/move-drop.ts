import type { Line } from '../history/line';
import type { Input } from '../input';
import { itemAt } from '../item-at';
import { recordedLoops, type RecordedLoop } from './recorded-loop';
import { retake, type Retake } from './retake';

const DROP_ACTION = 'press';

/** The tick of a loop's first press, or null if it has none. */
export function dropTick({ leadIn, inputs }: RecordedLoop): number | null {
  const index = inputs.findIndex(
    (input, at) => isDown(input) && !isDown(inputs[at - 1] ?? leadIn.at(-1)),
  );
  return index < 0 ? null : index + 1;
}

/**
 * For a game in which each self presses once: the round with one self's press at another tick, in
 * the same place, and the later loops as they were. Null if that self has not pressed.
 */
export function moveDrop(line: Line, self: number, tick: number): Retake | null {
  const [loop, ...later] = recordedLoops(line).slice(self);
  const was = loop ? dropTick(loop) : null;
  if (!loop || was === null) return null;
  const aim = { ...itemAt(loop.inputs, was - 1), held: [] };
  const approach = loop.inputs.slice(0, was - 1).map(released);
  const inputs = Array.from({ length: loop.inputs.length + tick - was }, (_, index) => {
    if (index === tick - 1) return { ...aim, held: [DROP_ACTION] };
    return index < tick ? (approach[index] ?? aim) : aim;
  });
  const moved = { ...loop, leadIn: loop.leadIn.map(released), inputs, poses: [] };
  return retake(line, loop.start, [moved, ...later]);
}

function isDown(input: Input | undefined): boolean {
  return input?.held.includes(DROP_ACTION) ?? false;
}

function released(input: Input): Input {
  return { ...input, held: [] };
}
