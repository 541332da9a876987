import { Worm } from 'lucide-react';
import { struggleTilt } from '../../../shared/games/fishing/behaviour';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { wild1, wild2 } from '../../../shared/games/fishing/wild';
import type { WildState } from '../../../shared/games/fishing/wild-step';
import { msg, t } from '../../../shared/text/translate';
import type { GameView, Shot } from '../game-view';
import { drawDepthNames, paintDepthLines } from './depths';
import { drawFightGauge, MOVE_SIGNS } from './fight-gauge';
import { WILD_1_LEGEND, WILD_2_LEGEND } from './legend';
import { drawMoods } from './moods';
import { drawCatchCaption, drawGetaways } from './outcomes';
import { drawTimeLeft, drawWarning, promptIn } from './prompt';
import { drawAmbience } from './scenery/ambience';
import { drawDecorations } from './scenery/decorations';
import { drawWeed, THICKET, TUFTS } from './scenery/weed';
import { drawWantedBait, drawShadow, lurkingVisit } from './shadow';
import { SPECIES_COLLECTION, SPECIES_NAMES } from './species-guide';
import { drawSwimmers } from './swimmers';
import { drawTackle } from './tackle';
import {
  cursor,
  drawNotices,
  figures,
  KEYS,
  message,
  paintLandscape,
  swayTime,
} from './common-view';
import { FIGHTING_VOICE, VOICE } from './voice';

/** The view of `wild` under rules 1. */
export const WILD_1_VIEW: GameView<WildState> = {
  game: wild1,
  // Translators: A mode of Fishing, where the fish behave as in the wild.
  modeTitle: msg('Wild'),
  blurb: msg('You have two minutes and a tin of worms. These fish are afraid of hooks.'),
  instructions: msg(
    'Press {bait} for bait. Click or press {press} when a fish bites, and hold to reel in.',
  ),
  touchInstructions: msg('Tap Bait. Tap Strike when a fish bites, and hold to reel in.'),
  fieldText: (scene) => promptIn(fishingShot({ ...scene, calm: true }))?.text,
  starts: 'at-once',
  keys: { ...KEYS, bait: { label: msg('Bait the hook'), codes: ['KeyE'], pad: 'Y' } },
  // Translators: A button that puts bait on the hook.
  buttons: [{ action: 'bait', label: msg('Bait'), icon: Worm }],
  voice: VOICE,
  goldScore: 22_000,
  figures,
  legend: WILD_1_LEGEND,
  backdrop: paintLandscape,
  actors(brush, wildShot) {
    const shot = fishingShot(wildShot);
    drawWeed(brush, TUFTS, swayTime(shot));
    drawShadow(brush, wildShot);
    drawGetaways(brush, shot);
    drawSwimmers(brush, shot);
    drawDecorations(brush);
    drawWeed(brush, THICKET, swayTime(shot));
    drawAmbience(brush, swayTime(shot));
    drawMoods(brush, shot);
    drawTackle(brush, shot, {
      tilt: struggleTilt(shot.state.rod, shot.frame - 1 + shot.blend),
      bait: wildShot.state.bait,
    });
  },
  foreground(brush, shot) {
    drawTimeLeft(brush, shot.state);
    drawWarning(brush, shot.state);
    drawNotices(brush, fishingShot(shot));
  },
  readouts: (state) => [
    { label: t('Worms'), value: state.bait.worms },
    { label: t('Caught'), value: state.fishing.landed },
  ],
  message: ({ fishing }) => message(fishing),
  verdict: ({ fishing }) =>
    t('You caught {count, plural, one {# fish} other {# fish}}', { count: fishing.landed }),
  cursor: ({ fishing }, pointer) => cursor(fishing, pointer),
};

/** The view of `wild` under rules 2. */
export const WILD_2_VIEW: GameView<WildState> = {
  ...WILD_1_VIEW,
  game: wild2,
  blurb: msg('You have two minutes and a tin of worms. These fish fight back.'),
  instructions: msg(
    'Press {bait} for bait. Click or press {press} when a fish bites. Hold to reel in. Let go when the fish runs.',
  ),
  touchInstructions: msg(
    'Tap Bait. Tap Strike when a fish bites. Hold to reel in. Let go when the fish runs.',
  ),
  voice: FIGHTING_VOICE,
  goldScore: 7000,
  legend: WILD_2_LEGEND,
  collection: SPECIES_COLLECTION,
  backdrop(brush) {
    paintLandscape(brush);
    paintDepthLines(brush);
  },
  foreground(brush, wildShot) {
    const shot = fishingShot(wildShot);
    drawDepthNames(brush);
    drawWantedBait(brush, wildShot);
    WILD_1_VIEW.foreground?.(brush, wildShot);
    drawCatchCaption(brush, shot);
    drawFightGauge(brush, shot);
  },
  message(state) {
    const { caught, fight } = state.fishing.rod;
    if (caught && fight && fight.move !== 'beaten') {
      const { name, advice } = MOVE_SIGNS[fight.move];
      const fish = t(SPECIES_NAMES[caught.breed.looks.species]);
      // Translators: Read aloud, as in “Pike: Diving. Let go”.
      return t('{fish}: {move}. {advice}', { fish, move: t(name), advice: t(advice) });
    }
    return !caught && lurkingVisit(state)
      ? t('A shadow lies in the water')
      : message(state.fishing);
  },
};

function fishingShot(shot: Shot<WildState>): Shot<FishingState> {
  const past = (frames: number): FishingState => shot.past(frames).fishing;
  return { ...shot, state: shot.state.fishing, previous: shot.previous.fishing, past };
}
