import {
  advance,
  isAtRest,
  isSolved,
  setUp,
} from '../../../../../shared/games/boxball/echo/contraption';
import { ECHO_STAGES } from '../../../../../shared/games/boxball/echo/stages';

/** The number of the stage with a name. */
export function stageNumber(name) {
  return ECHO_STAGES.findIndex((stage) => stage.name === name) + 1;
}

/** One loop with a ball for each `[x, frame]`: the contraption in each frame until it is decided. */
export function run(stage, ...drops) {
  const frames = [setUp(stage, drops.length)];
  for (let now = frames[0]; now.frame < stage.ticks && !isAtRest(now) && !isSolved(now);) {
    const dropAt = (self) => (drops[self][1] === frames.length ? drops[self][0] : undefined);
    now = advance(now, dropAt, []);
    frames.push(now);
  }
  return frames;
}

/** A stage's solution as `[x, frame]` for each self. */
export function solutionDrops({ solution }) {
  return solution.map(([aim, press]) => [aim.pointer.x, press.at]);
}
