import { NO_INPUT } from '../../../shared/engine/input';
import { resolveOptions } from '../../../shared/engine/options';

/** Every frame of a round, by the rules alone: no line, keyframe, playhead or packing. */
export function straightThrough(game, seed, inputs, prepare = (value) => value) {
  const steps = [{ state: game.setup(seed, resolveOptions(game.options)), events: [] }];
  inputs.forEach((now, index) => {
    const last = inputs[index - 1] ?? NO_INPUT;
    const controls = {
      ...now,
      pressed: now.held.filter((action) => !last.held.includes(action)),
      released: last.held.filter((action) => !now.held.includes(action)),
      pointerMoved: now.pointer?.x !== last.pointer?.x || now.pointer?.y !== last.pointer?.y,
    };
    steps.push(game.step(prepare(steps[index].state), prepare(controls)));
  });
  return steps;
}

/** The inputs of a line, after a frame. */
export function inputsOf(line, after = 0) {
  return Array.from({ length: line.length - after }, (_, index) => {
    const { pointer, held, once } = line.controlsAt(after + index + 1);
    return { pointer, held, once };
  });
}
