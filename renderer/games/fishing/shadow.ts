import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { TAU } from '../../../shared/engine/maths';
import { distanceBetween } from '../../../shared/engine/geometry';
import type { Breed } from '../../../shared/games/fishing/breed';
import { LURE_FRAMES, LURE_RANGE, type Visit } from '../../../shared/games/fishing/rare-fish';
import type { WildState } from '../../../shared/games/fishing/wild-step';
import { cached } from '../../drawing/cached';
import { at, disc, faintly, fill, ring, stroke } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { SPARKLE } from './effects';
import { paintPortrait } from './fish/portrait';
import { drawBaitSign } from './tackle';

const GOLD = '#ffe08a';
const FADE_FRAMES = 1.5 * FRAMES_PER_SECOND;
// A shadow shows what it wants to a hook that has come this near.
const NOTICE_RANGE = 2 * LURE_RANGE;
const GLINTS = [
  [-52, -20],
  [6, 24],
  [58, -14],
] as const;

const silhouetteOf = cached((breed: Breed) => {
  const [width, height] = [breed.length + 8, breed.height + 8];
  return new Sprite({ width, height }, (brush) => {
    paintPortrait(brush, breed);
    brush.globalCompositeOperation = 'source-in';
    brush.fillStyle = '#050a24';
    brush.fillRect(-width, -height, 2 * width, 2 * height);
  });
});

/** Draws the shadow of a rare fish that has yet to be lured out, behind the other fish. */
export function drawShadow(brush: Brush, { state, frame, seconds, calm }: Shot<WildState>): void {
  const visit = lurkingVisit(state);
  if (!visit) return;
  const { breed, lair, from, until, luredFrames } = visit;
  const time = calm ? 0 : seconds;
  faintly(brush, Math.min(frame - from, until - frame) / FADE_FRAMES, () =>
    at(brush, lair.x + 10 * Math.sin(time * 0.9), lair.y + 4 * Math.sin(time * 1.4), () => {
      faintly(brush, 0.42 + (0.4 * luredFrames) / LURE_FRAMES, () =>
        silhouetteOf(breed).draw(brush, 0, 0),
      );
      GLINTS.forEach(([x, y], index) =>
        at(
          brush,
          x,
          y,
          () => fill(brush, SPARKLE, GOLD),
          0.8 + 0.5 * Math.sin(time * 3 + index * 2),
        ),
      );
    }),
  );
}

/** Draws the bait that a shadow wants, in a ring that closes while it is offered. */
export function drawWantedBait(brush: Brush, { state }: Shot<WildState>): void {
  const visit = lurkingVisit(state);
  const { hook, caught } = state.fishing.rod;
  if (!visit || !hook || caught || distanceBetween(hook, visit.lair) > NOTICE_RANGE) return;
  const { breed, lair, luredFrames } = visit;
  const side = hook.x > lair.x ? -1 : 1;
  at(brush, lair.x + side * 52, lair.y - 60, () => {
    disc(brush, -side * 20, 30, 4, '#1a1233e0');
    disc(brush, 0, 0, 26, '#1a1233e0');
    ring(brush, 0, 0, 26, '#ffffff50', 2);
    const lured = new Path2D();
    lured.arc(0, 0, 26, -TAU / 4, TAU * (luredFrames / LURE_FRAMES - 0.25));
    if (luredFrames > 0) stroke(brush, lured, GOLD, 4);
    drawBaitSign(brush, state.tuning.habitsOf(breed.looks.species).bait);
  });
}

/** The rare fish that lies as a shadow, if there is one. */
export function lurkingVisit({ stock: { visits } }: WildState): Visit | null {
  return visits[0]?.stage === 'lurking' ? visits[0] : null;
}
