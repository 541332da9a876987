import { TIMED_MULTIPLIER } from '../../../shared/games/fishing/strike';
import { BAIT_MULTIPLIER } from '../../../shared/games/fishing/tuning';
import { at, fill, ring } from '../../drawing/paint';
import type { Brush, LegendEntry } from '../game-view';
import { SPARKLE } from './effects';
import { FIELD_GUIDE } from './field-guide';
import { drawMoveSign, drawTensionBar, MOVE_SIGNS } from './fight-gauge';
import { SIGNS } from './moods';
import { SPECIES_LEGEND } from './species-guide';
import { drawBaitSign, drawHook, drawWorm } from './tackle';

type Pictures = Readonly<Record<string, (brush: Brush) => void>>;

const PICTURES = {
  Strike: (brush) => {
    ring(brush, 0, 0, 15, '#ffe08a', 2);
    at(brush, 0, 5, () => drawHook(brush), 0.72);
  },
  Snag: (brush) => at(brush, 0, 5, () => drawHook(brush), 0.72),
  Worm: (brush) => {
    at(brush, 0, 1, () => drawHook(brush), 0.72);
    at(brush, 0, 1, () => drawWorm(brush, 1, 0), 0.72);
  },
  'Live bait': (brush) => drawBaitSign(brush, 'minnow'),
  Hungry: (brush) => SIGNS.approaching.draw(brush, 0, 0),
  Frightened: (brush) => SIGNS.fleeing.draw(brush, 0, 0),
  Hiding: (brush) => SIGNS.hidden.draw(brush, 0, 0),
  Shadow: (brush) => at(brush, 0, 0, () => fill(brush, SPARKLE, '#ffe08a'), 2),
  Tension: (brush) => drawTensionBar(brush, 0.5, 64),
  Resting: (brush) => drawMoveSign(brush, MOVE_SIGNS.rest),
  Running: (brush) => drawMoveSign(brush, MOVE_SIGNS.run),
  Diving: (brush) => drawMoveSign(brush, MOVE_SIGNS.dive),
  Thrashing: (brush) => drawMoveSign(brush, MOVE_SIGNS.thrash),
  Sulking: (brush) => drawMoveSign(brush, MOVE_SIGNS.sulk),
} satisfies Pictures;

const CATCHES = [
  entry(
    'Hook and bait',
    'Strike',
    `Press just as the hook touches a fish, for ${TIMED_MULTIPLIER} times the points. Strikes in a row score even more.`,
  ),
  entry(
    'Hook and bait',
    'Snag',
    'If you are already holding the button, you hook the fish but win no bonus.',
  ),
];

const FEARS = [
  entry('Fish', 'Frightened', 'This fish is swimming away from a hook with no bait.'),
  entry('Fish', 'Hiding', 'You cannot hook a fish behind the rocks, the wreck or the tall weed.'),
];

/** The two ways to hook a fish, and the traits that tell fish apart. */
export const CLASSIC_LEGEND: readonly LegendEntry[] = [...CATCHES, ...FIELD_GUIDE];

/** What the signs in rules 1 of `wild` mean. */
export const WILD_1_LEGEND: readonly LegendEntry[] = [
  ...CATCHES,
  entry('Hook and bait', 'Worm', 'Fish come to a worm. Strike before they have eaten the worm.'),
  entry(
    'Fish',
    'Hungry',
    `This fish wants the worm, and is worth ${BAIT_MULTIPLIER} times the points.`,
  ),
  ...FEARS,
  ...FIELD_GUIDE,
];

/** How to play a fish under rules 2 of `wild`, and what each species is worth. */
export const WILD_2_LEGEND: readonly LegendEntry[] = [
  entry(
    'The fight',
    'Tension',
    'If the line is too tight, it snaps. If it is too loose, the fish gets away.',
  ),
  entry('The fight', 'Resting', 'Hold the button to reel in.'),
  entry('The fight', 'Running', 'Let go before the ring closes.'),
  entry('The fight', 'Diving', 'Let go, and let the fish pull some line.'),
  entry('The fight', 'Thrashing', 'Keep holding, or the fish shakes off the hook.'),
  entry('The fight', 'Sulking', 'Reel in with short pulls, and watch the needle.'),
  ...SPECIES_LEGEND,
  entry(
    'Rare',
    'Shadow',
    'A rare fish hides here. Hold its bait beside the shadow until the fish comes out.',
  ),
  entry('Hook and bait', 'Worm', 'A worm brings the fish that live at the same depth.'),
  entry('Hook and bait', 'Live bait', 'A minnow that you catch becomes bait for the big fish.'),
  entry(
    'Hook and bait',
    'Strike',
    `Press just as a hungry fish bites, for ${TIMED_MULTIPLIER} times the points. Strikes in a row score even more.`,
  ),
  entry('Hook and bait', 'Snag', 'If you hook any other fish, you win no bonus.'),
  entry('Fish', 'Hungry', 'This fish wants the bait. Strike before the bait is eaten.'),
  ...FEARS,
];

function entry(section: string, name: keyof typeof PICTURES, meaning: string): LegendEntry {
  return { section, name, meaning, draw: PICTURES[name] };
}
