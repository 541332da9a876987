import { TIMED_MULTIPLIER } from '../../../shared/games/fishing/strike';
import { BAIT_MULTIPLIER } from '../../../shared/games/fishing/tuning';
import { msg, t } from '../../../shared/text/translate';
import { at, fill, ring } from '../../drawing/paint';
import type { LegendEntry } from '../game-view';
import type { ViewText } from '../view-text';
import { SPARKLE } from './effects';
import { FIELD_GUIDE } from './field-guide';
import { drawMoveSign, drawTensionBar, MOVE_SIGNS } from './fight-gauge';
import { SIGNS } from './moods';
import { SPECIES_LEGEND } from './species-guide';
import { drawBaitSign, drawHook, drawWorm } from './tackle';

type Subject = Pick<LegendEntry, 'name' | 'draw'>;

const SUBJECTS = {
  strike: {
    // Translators: In angling: to set the hook just as a fish bites.
    name: msg('Strike'),
    draw: (brush) => {
      ring(brush, 0, 0, 15, '#ffe08a', 2);
      at(brush, 0, 5, () => drawHook(brush), 0.72);
    },
  },
  // Translators: In angling: to hook a fish by chance.
  snag: { name: msg('Snag'), draw: (brush) => at(brush, 0, 5, () => drawHook(brush), 0.72) },
  worm: {
    name: msg('Worm'),
    draw: (brush) => {
      at(brush, 0, 1, () => drawHook(brush), 0.72);
      at(brush, 0, 1, () => drawWorm(brush, 1, 0), 0.72);
    },
  },
  // Translators: A living fish used as bait.
  liveBait: { name: msg('Live bait'), draw: (brush) => drawBaitSign(brush, 'minnow') },
  // Translators: Said of a fish.
  hungry: { name: msg('Hungry'), draw: (brush) => SIGNS.approaching.draw(brush, 0, 0) },
  // Translators: Said of a fish.
  frightened: { name: msg('Frightened'), draw: (brush) => SIGNS.fleeing.draw(brush, 0, 0) },
  // Translators: Said of a fish.
  hiding: { name: msg('Hiding'), draw: (brush) => SIGNS.hidden.draw(brush, 0, 0) },
  shadow: {
    name: msg('Shadow'),
    draw: (brush) => at(brush, 0, 0, () => fill(brush, SPARKLE, '#ffe08a'), 2),
  },
  // Translators: How tight the fishing line is.
  tension: { name: msg('Tension'), draw: (brush) => drawTensionBar(brush, 0.5, 64) },
  resting: { name: msg('Resting'), draw: (brush) => drawMoveSign(brush, MOVE_SIGNS.rest) },
  running: { name: msg('Running'), draw: (brush) => drawMoveSign(brush, MOVE_SIGNS.run) },
  diving: { name: msg('Diving'), draw: (brush) => drawMoveSign(brush, MOVE_SIGNS.dive) },
  thrashing: { name: msg('Thrashing'), draw: (brush) => drawMoveSign(brush, MOVE_SIGNS.thrash) },
  sulking: { name: msg('Sulking'), draw: (brush) => drawMoveSign(brush, MOVE_SIGNS.sulk) },
} satisfies Record<string, Subject>;

const CATCHES = [
  entry(msg('Hook and bait'), SUBJECTS.strike, () =>
    t(
      'Press just as the hook touches a fish, for {times} times the points. Strikes in a row score even more.',
      { times: TIMED_MULTIPLIER },
    ),
  ),
  entry(
    msg('Hook and bait'),
    SUBJECTS.snag,
    msg('If you are already holding the button, you hook the fish but win no bonus.'),
  ),
];

const FEARS = [
  entry(
    // Translators: A heading, in the plural.
    msg('Fish'),
    SUBJECTS.frightened,
    msg('This fish is swimming away from a hook with no bait.'),
  ),
  entry(
    msg('Fish'),
    SUBJECTS.hiding,
    msg('You cannot hook a fish behind the rocks, the wreck or the tall weed.'),
  ),
];

/** The two ways to hook a fish, and the traits that tell fish apart. */
export const CLASSIC_LEGEND: readonly LegendEntry[] = [...CATCHES, ...FIELD_GUIDE];

/** What the signs in rules 1 of `wild` mean. */
export const WILD_1_LEGEND: readonly LegendEntry[] = [
  ...CATCHES,
  entry(
    msg('Hook and bait'),
    SUBJECTS.worm,
    msg('Fish come to a worm. Strike before they have eaten the worm.'),
  ),
  entry(msg('Fish'), SUBJECTS.hungry, () =>
    t('This fish wants the worm, and is worth {times} times the points.', {
      times: BAIT_MULTIPLIER,
    }),
  ),
  ...FEARS,
  ...FIELD_GUIDE,
];

/** How to play a fish under rules 2 of `wild`, and what each species is worth. */
export const WILD_2_LEGEND: readonly LegendEntry[] = [
  entry(
    msg('The fight'),
    SUBJECTS.tension,
    msg('If the line is too tight, it snaps. If it is too loose, the fish gets away.'),
  ),
  entry(msg('The fight'), SUBJECTS.resting, msg('Hold the button to reel in.')),
  entry(msg('The fight'), SUBJECTS.running, msg('Let go before the ring closes.')),
  entry(msg('The fight'), SUBJECTS.diving, msg('Let go, and let the fish pull some line.')),
  entry(
    msg('The fight'),
    SUBJECTS.thrashing,
    msg('Keep holding, or the fish shakes off the hook.'),
  ),
  entry(msg('The fight'), SUBJECTS.sulking, msg('Reel in with short pulls, and watch the needle.')),
  ...SPECIES_LEGEND,
  entry(
    // Translators: Said of fish that are hard to find.
    msg('Rare'),
    SUBJECTS.shadow,
    msg('A rare fish hides here. Hold its bait beside the shadow until the fish comes out.'),
  ),
  entry(
    msg('Hook and bait'),
    SUBJECTS.worm,
    msg('A worm brings the fish that live at the same depth.'),
  ),
  entry(
    msg('Hook and bait'),
    SUBJECTS.liveBait,
    msg('A minnow that you catch becomes bait for the big fish.'),
  ),
  entry(msg('Hook and bait'), SUBJECTS.strike, () =>
    t(
      'Press just as a hungry fish bites, for {times} times the points. Strikes in a row score even more.',
      { times: TIMED_MULTIPLIER },
    ),
  ),
  entry(msg('Hook and bait'), SUBJECTS.snag, msg('If you hook any other fish, you win no bonus.')),
  entry(
    msg('Fish'),
    SUBJECTS.hungry,
    msg('This fish wants the bait. Strike before the bait is eaten.'),
  ),
  ...FEARS,
];

function entry(section: string, subject: Subject, meaning: ViewText): LegendEntry {
  return { section, ...subject, meaning };
}
