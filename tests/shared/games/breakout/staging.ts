import { Line } from '../../../../shared/engine/history/line';
import { Ball } from '../../../../shared/games/breakout/ball';
import { layBricks, level } from '../../../../shared/games/breakout/level';
import { repeat } from '../../../players/player';

// The numbers that the tests work from. The court runs from x 17 to 799 and down from y 17. A brick
// is 46 by 23, so column 8 is 385 to 431 and row 3 is 86 to 109. The ball's radius is 7 and its
// first speed 5.6. The paddle starts from 356 to 460, with its top at 472.

export const EMPTY_ROW = '.................';

/** A ball in flight, by default straight up. */
export function ball(x, y, dx = 0, dy = -1) {
  return new Ball(x, y, dx, dy);
}

/** Bricks from row 3 down, and one in the top left corner that keeps the level from ending. */
export function bricks(...rows) {
  return layBricks(level('Test', ['r................', EMPTY_ROW, EMPTY_ROW, ...rows].join('\n')));
}

/** A round whose set-up has been changed by hand. */
export function staged(game, changes = {}, seed = 1) {
  const setup = (...start) => ({ ...game.setup(...start), ...changes });
  return Line.begin({ ...game, setup }, seed);
}

/** The line after some frames of one input. */
export function wait(line, frames, parts = {}) {
  return line.play(repeat(frames, parts));
}

/** What the `state` command would print. */
export function shown(line) {
  return { ...line.game.describe(line.end.state), ...line.status };
}

/** The kinds of the bricks that stand, without the one in the corner. */
export function kinds(line) {
  return shown(line)
    .bricks.map(({ kind }) => kind)
    .slice(1);
}
