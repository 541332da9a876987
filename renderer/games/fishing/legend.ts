import { BAIT_MULTIPLIER } from '../../../shared/games/fishing/wild';
import type { LegendEntry } from '../game-view';
import { SIGNS } from './moods';
import { at } from './paint';
import { drawHook, drawWorm } from './tackle';

/** What the signs in `wild` mean. */
export const WILD_LEGEND: readonly LegendEntry[] = [
  {
    section: 'Tackle',
    name: 'Worm',
    meaning: 'Draws fish in. Strike before they have nibbled it away.',
    draw: (brush) =>
      at(
        brush,
        0,
        1,
        () => {
          drawHook(brush);
          drawWorm(brush, 1, 0);
        },
        0.72,
      ),
  },
  {
    section: 'Fish',
    name: 'Hungry',
    meaning: `Coming for the worm, and worth ×${BAIT_MULTIPLIER}.`,
    draw: (brush) => SIGNS.approaching.draw(brush, 0, 0),
  },
  {
    section: 'Fish',
    name: 'Frightened',
    meaning: 'Fleeing from a bare hook.',
    draw: (brush) => SIGNS.fleeing.draw(brush, 0, 0),
  },
  {
    section: 'Fish',
    name: 'Hiding',
    meaning: 'Cannot be hooked behind the rocks, the wreck or the tall weed.',
    draw: (brush) => SIGNS.hidden.draw(brush, 0, 0),
  },
];
