import { input, repeat } from '../../../players/player';

const point = ([x, y]) => ({ x, y });

/** The frame of a `once` action, maybe with the pointer at `[x, y]`. */
export function once(action, at) {
  return input({ once: action, pointer: at ? point(at) : null });
}

/** An action held for some frames, and then let go. */
export function hold(action, frames) {
  return [...repeat(frames, { held: [action] }), input()];
}

/** A press at the first `[x, y]`, a frame at each of the others, and a release. */
export function drag(...path) {
  const pressed = path.map((at) => input({ pointer: point(at), held: ['press'] }));
  return [...pressed, input({ pointer: point(path.at(-1)) })];
}
