import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type Game, type JsonObject } from '../../engine/game';
import { Bait } from './bait';
import { isHidden, struggleTilt } from './behaviour';
import { classic } from './classic';
import { describeFishing, fingerprintFishing } from './describe';
import { initialState } from './fishing-state';
import { planVisits } from './rare-fish';
import { stockPond } from './shoal';
import { RULES_1, RULES_2, type WildTuning } from './tuning';
import { stepWild, type WildState } from './wild-step';

/** A round against the clock among fish that notice the hook, with a tin of worms. */
export function makeWild(tuning: WildTuning): Game<WildState> {
  return {
    id: { game: 'fishing', mode: 'wild', rules: tuning.rules },
    title: classic.title,
    pace: 'clock',
    scored: true,
    field: classic.field,
    actions: { press: 'held', bait: 'once' },
    options: {},
    setup(seed) {
      const dice = new Dice(seed);
      const shoal = stockPond(dice, tuning);
      const visits = planVisits(tuning.rareFish, dice);
      return {
        tuning,
        fishing: initialState(shoal),
        bait: Bait.tinOf(tuning.worms),
        stock: { nextId: shoal.length, respawns: [], visits },
        dice: dice.state,
      };
    },
    step: stepWild,
    status: ({ fishing }) => ({ score: fishing.score, over: fishing.frame >= tuning.roundFrames }),
    describe,
    fingerprint: ({ fishing, bait, dice }) => [
      dice,
      bait.worms,
      bait.nibbleFramesLeft,
      ...fingerprintFishing(fishing),
    ],
  };
}

/** `wild` under rules 1, which stay so that their replays play. */
export const wild1 = makeWild(RULES_1);

/** `wild` under rules 2. */
export const wild2 = makeWild(RULES_2);

/** What remains of a round. */
export function secondsLeft({ tuning, fishing }: WildState): number {
  return (tuning.roundFrames - fishing.frame) / FRAMES_PER_SECOND;
}

function describe(state: WildState): JsonObject {
  const { tuning, fishing, bait, stock } = state;
  const tilt = struggleTilt(fishing.rod, fishing.frame);
  const [visit] = stock.visits;
  return {
    ...describeFishing(fishing, tuning, tilt, (fish) => ({
      mood: fish.intent.mood,
      hidden: isHidden(fish),
    })),
    bait: bait.worms,
    baited: bait.onHook !== null,
    secondsLeft: secondsLeft(state),
    ...(tuning.liveBait && { onHook: bait.onHook }),
    ...(visit?.stage === 'lurking' && {
      shadow: { ...visit.lair, species: visit.breed.looks.species },
    }),
  };
}
