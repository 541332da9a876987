import type { Rect } from '../../../shared/engine/geometry';
import { FIELD } from '../../../shared/games/breakout/court';
import { canMoveOn } from '../../../shared/games/breakout/moving-on';
import { hasPower, type BreakoutState } from '../../../shared/games/breakout/state';
import type { Shot } from '../game-view';
import { ballAreas } from './balls';
import { brickAreas } from './bricks';
import { captionAreas } from './captions';
import { effectAreas } from './effects';
import { gaugeAreas } from './gauges';
import { guideAreas } from './guides';
import { paddleArea } from './paddle-art';
import { powerUpAreas } from './power-ups';

/** The parts of the field that have to be drawn again for a shot, after a picture of `before`. */
export function dirtyAreas(shot: Shot<BreakoutState>, before: BreakoutState): Rect[] {
  const { state } = shot;
  if (state.clock < 0 || !haveSameSetting(state, before)) return [{ x: 0, y: 0, ...FIELD }];
  return [
    paddleArea(shot),
    ...ballAreas(shot),
    ...brickAreas(shot, before),
    ...guideAreas(shot),
    ...effectAreas(shot, state.bricks.cell),
    ...powerUpAreas(shot),
    ...gaugeAreas(shot),
    ...captionAreas(shot, before),
  ];
}

// What stands still has no area of its own: the sky, the spare balls, the net and the way out.
function haveSameSetting(a: BreakoutState, b: BreakoutState): boolean {
  return (
    a.levels === b.levels &&
    a.level === b.level &&
    a.lives === b.lives &&
    hasPower(a, 'net') === hasPower(b, 'net') &&
    canMoveOn(a) === canMoveOn(b)
  );
}
