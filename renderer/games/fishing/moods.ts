import { isHidden } from '../../../shared/games/fishing/behaviour';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { disc, fill, oval, stroke } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { INK } from './scenery/shore';
import { positionOf } from './swimmers';

const SIZE = { width: 28, height: 28 };

/** The signs over a wild fish that say what it is up to. */
export const SIGNS = {
  approaching: new Sprite(SIZE, (brush) => {
    const heart = 'M0 8C-14 -1 -7 -12 0 -4C7 -12 14 -1 0 8Z';
    stroke(brush, heart, INK, 3.4);
    fill(brush, heart, '#ff7d9c');
  }),
  fleeing: new Sprite(SIZE, (brush) => {
    const mark = 'M-3 -11H3L1.6 3H-1.6ZM0 6a2.4 2.4 0 1 0 .1 0Z';
    stroke(brush, mark, INK, 3.4);
    fill(brush, mark, '#ffe45e');
  }),
  hidden: new Sprite(SIZE, (brush) => {
    for (const x of [-6, 6]) {
      oval(brush, x, 0, 7, 8.4, INK);
      oval(brush, x, 0, 5.4, 6.8, '#fffdf2');
      disc(brush, x + 1, -2.4, 2.8, INK);
    }
  }),
};

/** Draws a heart over a fish that wants the bait, a start over one that flees, and eyes on a hider. */
export function drawMoods(brush: Brush, shot: Shot<FishingState>): void {
  for (const fish of shot.state.shoal) {
    const { breed, facing, intent } = fish;
    const { x, y } = positionOf(fish, shot);
    if (intent.mood === 'hiding' && isHidden(fish)) {
      SIGNS.hidden.draw(brush, x, y - 8);
    } else if (intent.mood === 'approaching' || intent.mood === 'fleeing') {
      SIGNS[intent.mood].draw(brush, x + facing * breed.length * 0.25, y - breed.height / 2 - 6);
    }
  }
}
