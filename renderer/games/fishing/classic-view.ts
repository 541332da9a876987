import { SHOAL_SIZE } from '../../../shared/games/fishing/breed';
import { classic, worthShare } from '../../../shared/games/fishing/classic';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { msg, t } from '../../../shared/text/translate';
import type { GameView } from '../game-view';
import { CLASSIC_LEGEND } from './legend';
import { promptIn } from './prompt';
import { drawAmbience } from './scenery/ambience';
import { drawDecorations } from './scenery/decorations';
import { drawWeed, THICKET, TUFTS } from './scenery/weed';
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
import { VOICE } from './voice';

/** The view of `classic`. */
export const CLASSIC_VIEW: GameView<FishingState> = {
  game: classic,
  modeTitle: msg('Classic'),
  blurb: msg('Catch every fish as fast as you can. Small, quick fish score the most.'),
  instructions: msg(
    'Move the pointer above the water. Click or press {press} when the hook touches a fish, and hold to reel in.',
  ),
  touchInstructions: msg(
    'Move with the arrow buttons. Tap Strike when the hook touches a fish, and hold to reel in.',
  ),
  fieldText: (scene) => promptIn(scene)?.text,
  starts: 'at-once',
  keys: KEYS,
  voice: VOICE,
  goldScore: 3000,
  figures,
  legend: CLASSIC_LEGEND,
  backdrop(brush) {
    paintLandscape(brush);
    drawDecorations(brush);
  },
  actors(brush, shot) {
    drawWeed(brush, TUFTS, swayTime(shot));
    drawWeed(brush, THICKET, swayTime(shot));
    drawSwimmers(brush, shot);
    drawAmbience(brush, swayTime(shot));
    drawTackle(brush, shot, { tilt: 0 });
  },
  foreground: drawNotices,
  readouts: ({ landed, frame }) => [
    // Translators: How many fish remain.
    { label: t('Fish left'), value: SHOAL_SIZE - landed },
    {
      // Translators: The share of its points that a fish is still worth.
      label: t('Fish value'),
      value: t('{percent}%', { percent: Math.round(100 * worthShare(frame)) }),
    },
  ],
  message,
  verdict: () => t('The pond is empty'),
  cursor,
};
