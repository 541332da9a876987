import { TIMED_MULTIPLIER } from '../../../shared/games/fishing/strike';
import { BAIT_MULTIPLIER } from '../../../shared/games/fishing/tuning';
import { at, ring } from '../../drawing/paint';
import type { LegendEntry } from '../game-view';
import { FIELD_GUIDE } from './field-guide';
import { SIGNS } from './moods';
import { drawHook, drawWorm } from './tackle';

const CATCHES: readonly LegendEntry[] = [
  {
    section: 'Tackle',
    name: 'Strike',
    meaning: `Press just as the hook meets a fish: ×${TIMED_MULTIPLIER}, and more in a row.`,
    draw(brush) {
      ring(brush, 0, 0, 15, '#ffe08a', 2);
      at(brush, 0, 5, () => drawHook(brush), 0.72);
    },
  },
  {
    section: 'Tackle',
    name: 'Snag',
    meaning: 'A fish that meets a hook with the button held earns no bonus.',
    draw: (brush) => at(brush, 0, 5, () => drawHook(brush), 0.72),
  },
];

/** The two ways to hook a fish, and the traits that tell fish apart. */
export const CLASSIC_LEGEND: readonly LegendEntry[] = [...CATCHES, ...FIELD_GUIDE];

/** What the signs in `wild` mean. */
export const WILD_LEGEND: readonly LegendEntry[] = [
  ...CATCHES,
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
  ...FIELD_GUIDE,
];
