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
    'Tackle',
    'Strike',
    `Press just as the hook meets a fish: ×${TIMED_MULTIPLIER}, and more in a row.`,
  ),
  entry('Tackle', 'Snag', 'A fish that meets a hook with the button held earns no bonus.'),
];

const FEARS = [
  entry('Fish', 'Frightened', 'Fleeing from a bare hook.'),
  entry('Fish', 'Hiding', 'Cannot be hooked behind the rocks, the wreck or the tall weed.'),
];

/** The two ways to hook a fish, and the traits that tell fish apart. */
export const CLASSIC_LEGEND: readonly LegendEntry[] = [...CATCHES, ...FIELD_GUIDE];

/** What the signs in rules 1 of `wild` mean. */
export const WILD_1_LEGEND: readonly LegendEntry[] = [
  ...CATCHES,
  entry('Tackle', 'Worm', 'Draws fish in. Strike before they have nibbled it away.'),
  entry('Fish', 'Hungry', `Coming for the worm, and worth ×${BAIT_MULTIPLIER}.`),
  ...FEARS,
  ...FIELD_GUIDE,
];

/** How to play a fish under rules 2 of `wild`, and what each species is worth. */
export const WILD_2_LEGEND: readonly LegendEntry[] = [
  entry('The fight', 'Tension', 'Too tight and the line snaps. Too slack and the hook falls out.'),
  entry('The fight', 'Resting', 'Hold the button to reel in.'),
  entry('The fight', 'Running', 'Let go before the ring closes.'),
  entry('The fight', 'Diving', 'Let go. It will take some line.'),
  entry('The fight', 'Thrashing', 'Hold on, or it throws the hook.'),
  entry('The fight', 'Sulking', 'Reel in short pulls, and watch the needle.'),
  ...SPECIES_LEGEND,
  entry('Rare', 'Shadow', 'A rare fish. Hold its bait beside it until it comes out.'),
  entry('Tackle', 'Worm', 'Draws the fish that live at its depth.'),
  entry('Tackle', 'Live bait', 'A landed minnow draws the big hunters.'),
  entry(
    'Tackle',
    'Strike',
    `Press as a hungry fish bites: ×${TIMED_MULTIPLIER}, and more in a row.`,
  ),
  entry('Tackle', 'Snag', 'Any other fish that is hooked earns no bonus.'),
  entry('Fish', 'Hungry', 'Coming for the bait. Strike before it is nibbled away.'),
  ...FEARS,
];

function entry(section: string, name: keyof typeof PICTURES, meaning: string): LegendEntry {
  return { section, name, meaning, draw: PICTURES[name] };
}
