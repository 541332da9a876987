import type { Point } from '../../../shared/engine/geometry';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { FIELD, isDry } from '../../../shared/games/fishing/pond';
import { msg, t } from '../../../shared/text/translate';
import { Scenery } from '../../drawing/scenery';
import { percentText } from '../../wording/phrases';
import type { Brush, EventTally, Readout, Shot } from '../game-view';
import { drawEffects } from './effects';
import { drawPrompt } from './prompt';
import { paintShore } from './scenery/shore';
import { paintSky } from './scenery/sky';
import { paintBanks, paintWater } from './scenery/water';
import { SPECIES_NAMES } from './species-guide';

/** The keys of every mode. */
export const KEYS = {
  press: { label: msg('Strike, and hold to reel in'), codes: ['Space'] },
  'aim-left': { label: msg('Move the line left'), codes: ['ArrowLeft', 'KeyA'] },
  'aim-right': { label: msg('Move the line right'), codes: ['ArrowRight', 'KeyD'] },
  'aim-up': { label: msg('Raise the line'), codes: ['ArrowUp', 'KeyW'] },
  'aim-down': { label: msg('Lower the line'), codes: ['ArrowDown', 'KeyS'] },
};

const LANDSCAPE = new Scenery(FIELD, (brush) => {
  paintSky(brush);
  paintShore(brush);
  paintWater(brush);
  paintBanks(brush);
});

/** Paints the sky, the shore and the water. */
export function paintLandscape(brush: Brush): void {
  LANDSCAPE.draw(brush);
}

/** Draws what has just happened, and help for a newcomer. */
export function drawNotices(brush: Brush, shot: Shot<FishingState>): void {
  drawEffects(brush, shot);
  drawPrompt(brush, shot);
}

/** The time by which weed sways, which stands still under reduced motion. */
export function swayTime({ calm, seconds }: Shot): number {
  return calm ? 0 : seconds;
}

/** What a screen reader says. */
export function message({ rod, landed }: FishingState): string {
  const { caught } = rod;
  if (caught) return t('Hooked: {fish}', { fish: t(SPECIES_NAMES[caught.breed.looks.species]) });
  return landed > 0
    ? t('You have caught {count, plural, one {# fish} other {# fish}}.', { count: landed })
    : '';
}

/** The figures for the end of a round. */
export function figures(events: EventTally): Readout[] {
  const hooked = events.count('strike', 'snag');
  return [
    // Translators: The most points that one catch won.
    { label: t('Best catch'), value: events.highest('land') },
    { label: t('Accuracy'), value: percentText(hooked, hooked + events.count('miss')) },
    // Translators: How many fish were hooked with good timing.
    { label: t('Clean strikes'), value: events.count('strike') },
  ];
}

/** A crosshair wherever a line can hang. */
export function cursor({ rod }: FishingState, pointer: Point): string {
  return !rod.caught && isDry(pointer) ? 'crosshair' : 'default';
}
