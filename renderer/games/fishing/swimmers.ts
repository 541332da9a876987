import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import type { Point } from '../../../shared/engine/geometry';
import { lerp } from '../../../shared/engine/maths';
import type { Fish } from '../../../shared/games/fishing/fish';
import type { Intent } from '../../../shared/games/fishing/intent';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { POND } from '../../../shared/games/fishing/pond';
import { easeOut, progress } from '../../drawing/easing';
import { at, faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { drawFigure } from './fish/figure';
import { drawBubble } from './scenery/ambience';

const TURN_SECONDS = 0.4;
const ARRIVAL_SECONDS = 0.6;
const BREATH_SECONDS = 7;
const BEAT_RADIANS_PER_SECOND = {
  cruising: 8.5,
  approaching: 12,
  fleeing: 24,
  hiding: 8.5,
} satisfies Record<Intent['mood'], number>;

/** Draws the fish that swim free. */
export function drawSwimmers(brush: Brush, shot: Shot<FishingState>): void {
  for (const fish of shot.state.shoal) {
    const { breed, facing, turnedAt, intent } = fish;
    const { x, y } = positionOf(fish, shot);
    const pose = {
      beat: shot.seconds * BEAT_RADIANS_PER_SECOND[intent.mood] * breed.speed + breed.id * 2,
      effort: shot.calm ? 0.4 : 1,
      turn: progress(shot.seconds - (turnedAt - 1) / FRAMES_PER_SECOND, TURN_SECONDS),
    };
    // A newcomer swims up out of the distance.
    const arrival = shot.events.find(
      ({ type, value }) => (type === 'arrive' || type === 'emerge') && value === breed.id,
    );
    const nearness = arrival ? easeOut(progress(arrival.age, ARRIVAL_SECONDS)) : 1;
    faintly(brush, nearness, () =>
      at(brush, x, y, () => drawFigure(brush, breed, pose), facing * lerp(0.4, 1, nearness)),
    );
    if (!shot.calm) drawBreath(brush, fish, shot);
  }
}

/** Where a fish is between two frames. */
export function positionOf(fish: Fish, { previous, blend }: Shot<FishingState>): Point {
  const before = previous.shoal.find(({ breed }) => breed.id === fish.breed.id) ?? fish;
  return { x: lerp(before.x, fish.x, blend), y: lerp(before.y, fish.y, blend) };
}

// Every so often a fish lets out two bubbles, which rise from where its mouth was.
function drawBreath(brush: Brush, { breed }: Fish, shot: Shot<FishingState>): void {
  const age = (shot.seconds + breed.id * 2.9) % BREATH_SECONDS;
  if (age > 1.4 || age > shot.seconds) return;
  const then = shot.past(Math.round(age * FRAMES_PER_SECOND)).shoal;
  const mouth = then.find((each) => each.breed.id === breed.id)?.mouth;
  if (!mouth) return;
  faintly(brush, (1.4 - age) * 2, () => {
    for (const size of [1, 0.65]) {
      const y = mouth.y - age * 42 * size;
      if (y > POND.y + 4)
        drawBubble(
          brush,
          mouth.x + 3 * Math.sin(age * 7 + size * 9),
          y,
          3.4 * size * Math.min(1, 0.3 + age * 3),
        );
    }
  });
}
