import type { RecentEvent } from '../../../shared/engine/scene';
import type { Breed } from '../../../shared/games/fishing/breed';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { FIELD } from '../../../shared/games/fishing/pond';
import { gramsOf } from '../../../shared/games/fishing/species';
import { t } from '../../../shared/text/translate';
import { easeOut, progress } from '../../drawing/easing';
import { floatText } from '../../drawing/floating-text';
import { at, faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { drawFigure } from './fish/figure';
import { INK } from './scenery/shore';
import { formatWeight, SPECIES_NAMES } from './species-guide';

const GETAWAY_SECONDS = 0.9;
const GETAWAY_DISTANCE = 150;
const CAPTION = {
  size: 23,
  colour: '#fff6e0',
  outline: INK,
  seconds: 1.5,
  fieldWidth: FIELD.width,
};

/** Draws the fish that have just got away, as they swim off into the distance. */
export function drawGetaways(brush: Brush, shot: Shot<FishingState>): void {
  for (const event of shot.events) {
    if (event.age >= GETAWAY_SECONDS) continue;
    if (event.type === 'snap' || event.type === 'thrown') {
      const { caught, fight } = shot.past(shot.frame - event.frame + 1).rod;
      if (caught && fight) drawGetaway(brush, caught.breed, fight.side, event, shot);
    } else if (event.type === 'leave') {
      const { shoal } = shot.past(shot.frame - event.frame + 1);
      const fish = shoal.find(({ breed }) => breed.id === event.value);
      if (fish) drawGetaway(brush, fish.breed, fish.facing, event, shot);
    }
  }
}

/** Names and weighs the fish that has just been landed. */
export function drawCatchCaption(brush: Brush, { state, events }: Shot<FishingState>): void {
  const event = events.findLast(({ type }) => type === 'land');
  const breed = state.lastLanded;
  if (!event || !breed) return;
  const y = Math.max(event.y, 90) + 56;
  const text = `${t(SPECIES_NAMES[breed.looks.species])}, ${formatWeight(gramsOf(breed))}`;
  floatText(brush, { ...event, y }, text, CAPTION);
}

function drawGetaway(
  brush: Brush,
  breed: Breed,
  facing: number,
  { x, y, age }: RecentEvent,
  { calm }: Shot,
): void {
  const share = progress(age, GETAWAY_SECONDS);
  const gone = calm ? 0 : easeOut(share);
  const pose = { beat: gone * 22, effort: 1, turn: 1 };
  faintly(brush, 1 - share, () =>
    at(
      brush,
      x + facing * gone * GETAWAY_DISTANCE,
      y + 20 * gone,
      () => drawFigure(brush, breed, pose),
      facing * (1 - 0.5 * share),
    ),
  );
}
