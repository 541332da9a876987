import { Line } from '../../../../shared/engine/history/line';
import { Box } from '../../../../shared/games/boxball/box';
import { CLASSIC } from '../../../../shared/games/boxball/classic';
import { input, repeat } from '../../../players/player';

/** A round of `classic` whose box starts with its left edge at `boxX`, on a difficulty. */
export function roundWithBox(boxX, difficulty = 'easy', options = {}) {
  const setup = (seed, chosen) => {
    const { state } = Line.begin(CLASSIC, seed, chosen).play(choose(difficulty)).end;
    return { ...state, frame: 0, box: new Box(boxX, state.box.width, state.box.rail) };
  };
  return Line.begin({ ...CLASSIC, setup }, 1, options);
}

/** One frame with the button down at a point. */
export function click(x, y) {
  return [input({ pointer: { x, y }, held: ['press'] })];
}

/** One frame that sets a difficulty. */
export function choose(difficulty) {
  return [input({ once: difficulty })];
}

/** Frames in which the player does nothing. */
export function wait(frames) {
  return repeat(frames, {});
}

/** A click at height 50, and the 102 frames that the ball takes to fall 340 units to the floor. */
export function dropAt(x) {
  return [...click(x, 50), ...wait(102)];
}

/** What the `state` command prints for a line's last frame. */
export function seen(line) {
  return { ...line.status, ...line.game.describe(line.end.state) };
}

/** A line played on with a ball dropped over the middle of the box. */
export function dropIn(line) {
  return line.play(dropAt(line.end.state.box.centre));
}
