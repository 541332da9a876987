import { Worm } from 'lucide-react';
import type { Point } from '../../../shared/engine/geometry';
import { SHOAL_SIZE } from '../../../shared/games/fishing/breed';
import { classic, worthShare } from '../../../shared/games/fishing/classic';
import { struggleTilt } from '../../../shared/games/fishing/behaviour';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { isDry } from '../../../shared/games/fishing/pond';
import { secondsLeft, wild, type WildState } from '../../../shared/games/fishing/wild';
import type { Brush, GameView, Shot } from '../game-view';
import { drawEffects } from './effects';
import { CLASSIC_LEGEND, WILD_LEGEND } from './legend';
import { drawMoods } from './moods';
import { drawPrompt, drawWarning } from './prompt';
import { drawAmbience } from './scenery/ambience';
import { drawDecorations } from './scenery/decorations';
import { paintShore } from './scenery/shore';
import { paintSky } from './scenery/sky';
import { paintBanks, paintWater } from './scenery/water';
import { drawWeed, THICKET, TUFTS } from './scenery/weed';
import { drawSwimmers } from './swimmers';
import { drawTackle } from './tackle';
import { VOICE } from './voice';

const KEYS = {
  press: { label: 'Strike, and hold to reel in', codes: ['Space'] },
  'aim-left': { label: 'Move the line left', codes: ['ArrowLeft', 'KeyA'] },
  'aim-right': { label: 'Move the line right', codes: ['ArrowRight', 'KeyD'] },
  'aim-up': { label: 'Raise the line', codes: ['ArrowUp', 'KeyW'] },
  'aim-down': { label: 'Lower the line', codes: ['ArrowDown', 'KeyS'] },
};

const classicView: GameView<FishingState> = {
  game: classic,
  modeTitle: 'Classic',
  blurb: 'Empty the pond, the sooner the better. Small, quick fish pay best.',
  instructions:
    'Move above the water. Click or press {press} as the hook meets a fish, and hold to reel it in.',
  starts: 'at-once',
  keys: KEYS,
  voice: VOICE,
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
    drawTackle(brush, shot, { tilt: 0, worm: 0 });
  },
  foreground: drawNotices,
  readouts: ({ landed, frame }) => [
    { label: 'Fish left', value: SHOAL_SIZE - landed },
    { label: 'Worth', value: `${Math.round(100 * worthShare(frame))}%` },
  ],
  message,
  verdict: () => 'The pond is empty',
  cursor,
};

const wildView: GameView<WildState> = {
  game: wild,
  modeTitle: 'Wild',
  blurb: 'Two minutes, a tin of worms, and fish that know what a hook is.',
  instructions:
    '{bait} baits the hook. Click or press {press} as a fish bites, and hold to reel it in.',
  starts: 'at-once',
  keys: { ...KEYS, bait: { label: 'Bait the hook', codes: ['KeyE'] } },
  buttons: [{ action: 'bait', label: 'Bait', icon: Worm }],
  voice: VOICE,
  legend: WILD_LEGEND,
  backdrop: paintLandscape,
  actors(brush, wildShot) {
    const shot = fishingShot(wildShot);
    const { caught } = shot.state.rod;
    drawWeed(brush, TUFTS, swayTime(shot));
    drawSwimmers(brush, shot);
    drawDecorations(brush);
    drawWeed(brush, THICKET, swayTime(shot));
    drawAmbience(brush, swayTime(shot));
    drawMoods(brush, shot);
    drawTackle(brush, shot, {
      tilt: caught ? struggleTilt(caught, shot.frame - 1 + shot.blend) : 0,
      worm: wildShot.state.bait.shareLeft,
    });
  },
  foreground(brush, shot) {
    drawWarning(brush, shot.state);
    drawNotices(brush, fishingShot(shot));
  },
  readouts: (state) => [
    { label: 'Time', value: Math.ceil(secondsLeft(state)) },
    { label: 'Worms', value: state.bait.worms },
    { label: 'Landed', value: state.fishing.landed },
  ],
  message: ({ fishing }) => message(fishing),
  verdict: ({ fishing }) => `Time is up: ${fishing.landed} fish landed`,
  cursor: ({ fishing }, pointer) => cursor(fishing, pointer),
};

/** The view of every mode of Fishing. */
export const FISHING_VIEWS: readonly GameView[] = [classicView, wildView];

function paintLandscape(brush: Brush): void {
  paintSky(brush);
  paintShore(brush);
  paintWater(brush);
  paintBanks(brush);
}

function drawNotices(brush: Brush, shot: Shot<FishingState>): void {
  drawEffects(brush, shot);
  drawPrompt(brush, shot);
}

function swayTime({ calm, seconds }: Shot): number {
  return calm ? 0 : seconds;
}

function fishingShot(shot: Shot<WildState>): Shot<FishingState> {
  const past = (frames: number): FishingState => shot.past(frames).fishing;
  return { ...shot, state: shot.state.fishing, previous: shot.previous.fishing, past };
}

function message({ rod, landed }: FishingState): string {
  const { caught } = rod;
  if (caught) return `Hooked: ${caught.breed.looks.colour} ${caught.breed.looks.species}`;
  return landed > 0 ? `${landed} fish landed` : '';
}

function cursor({ rod }: FishingState, pointer: Point): string {
  return !rod.caught && isDry(pointer) ? 'crosshair' : 'default';
}
