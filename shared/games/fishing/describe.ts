import type { JsonObject } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import { cos, DEGREE, sin } from '../../engine/maths';
import type { Breed } from './breed';
import type { Fish } from './fish';
import type { FishingState, ModeRules } from './fishing-state';
import { DECORATIONS, FIELD, POND } from './pond';
import type { Catch } from './rod';

/**
 * A state as the `state` command prints it. `tilt` is how far a hooked fish has swung about its
 * mouth, in radians, and `extras` gives a mode's own fields for each fish that swims.
 */
export function describeFishing(
  { shoal, rod, timing, landed }: FishingState,
  rules: ModeRules,
  tilt = 0,
  extras: (fish: Fish) => JsonObject = () => ({}),
): JsonObject {
  const describeBreed = (breed: Breed): JsonObject => ({
    id: breed.id,
    ...breed.looks,
    worth: rules.worthOf(breed),
  });
  // A program that plays asks for this in every frame, and spreading would take most of its time.
  const fish = shoal.map((each): JsonObject =>
    Object.assign(describeSwimmer(each), describeBreed(each.breed), extras(each)),
  );
  const { line, hook, caught, fight } = rod;
  if (hook && caught) {
    const place = shoal.filter(({ breed }) => breed.id < caught.breed.id).length;
    fish.splice(place, 0, { ...describeCatch(caught, hook, tilt), ...describeBreed(caught.breed) });
  }
  return {
    field: { width: FIELD.width, height: FIELD.height },
    pond: { ...POND },
    decorations: DECORATIONS.map((decoration) => ({ ...decoration })),
    fish,
    line: line && { ...line },
    landed,
    streak: timing.streak,
    ...(fight && { fight: { move: fight.move, warning: fight.isWarning, tension: fight.tension } }),
  };
}

/** The numbers of a state that a checksum covers. */
export function fingerprintFishing({ score, shoal, rod, timing }: FishingState): number[] {
  const { line, caught, fight } = rod;
  const numbers = [
    score,
    timing.streak,
    caught?.breed.id ?? -1,
    ...(line ? [line.x, line.y, line.length] : []),
    ...(fight ? [fight.tension] : []),
  ];
  for (const { x, y, facing } of shoal) numbers.push(x, y, facing);
  return numbers;
}

function describeSwimmer({ x, y, breed, facing }: Fish): JsonObject {
  const { length: width, height } = breed;
  return { x, y, width, height, hooked: false, facing: facing === 1 ? 'right' : 'left' };
}

function describeCatch({ breed }: Catch, hook: Point, tilt: number): JsonObject {
  const [x, y] = [hook.x - (sin(tilt) * breed.length) / 2, hook.y + drop(breed, tilt)];
  const extent = { x, y, width: breed.height, height: breed.length };
  return { ...extent, hooked: true, facing: 'up', tilt: tilt / DEGREE };
}

// Our cosine of 0 is a hair short of 1, and a fish that hangs straight should read as just that.
function drop({ length }: Breed, tilt: number): number {
  return (length / 2) * (tilt === 0 ? 1 : cos(tilt));
}
