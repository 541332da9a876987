import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { lerp, TAU } from '../../../../shared/engine/maths';
import { isNext, netsOf } from '../../../../shared/games/pod-chase/echo/catching';
import { isTimeStopped } from '../../../../shared/games/pod-chase/echo/terrain';
import { sameSquare, STRIDES } from '../../../../shared/games/pod-chase/square';
import { cached } from '../../../drawing/cached';
import { at, fade, faintly, fill, glow, ring, stroke } from '../../../drawing/paint';
import { drawBadge, selfColour } from '../../../drawing/selves';
import { Sprite } from '../../../drawing/sprite';
import type { Brush, Shot } from '../../game-view';
import { between, centreOf, INK } from '../chart';
import { FROST } from './fittings';
import { glideOf, type EchoState } from './framing';
import { drawPod } from './pod-art';

const BUMP_SQUARES = 0.2;

// An echo that shares its square draws in towards a corner, where the others leave it in view.
const CORNER_UNITS = 19;
const CORNER_SIZE = 0.62;
const PERCH_UNITS = 25;

const roseOf = cached((index: number) =>
  cached(
    (live: boolean) =>
      new Sprite({ width: 96, height: 96 }, (brush) => {
        const colour = selfColour(index);
        glow(brush, 0, 0, 48, colour, live ? 0.75 : 0.3);
        for (let point = 0; point < 4; point++) {
          fill(brush, 'M0-29l-9 16h9z', live ? '#ffffff' : fade(colour, 0.8));
          fill(brush, 'M0-29l9 16h-9z', live ? colour : fade(colour, 0.45));
          brush.rotate(TAU / 4);
        }
        drawBadge(brush, 0, 0, index, { live, radius: 17 });
      }),
  ),
);

/** The pods, with those that this turn caught until they arrive, and the tie between twins. */
export function drawPods(brush: Brush, shot: Shot<EchoState>): void {
  const { stage, world } = shot.state;
  const glide = glideOf(shot);
  const shown = shot.previous.world.pods.flatMap((before) => {
    const free = world.pods.find(({ id }) => id === before.id);
    const caught = shot.events.find(({ type, value }) => type === 'catch' && value === before.id);
    if (!free && glide === 1) return [];
    return [{ pod: free ?? before, place: between(before, free ?? caught ?? before, glide) }];
  });

  const tie = new Path2D();
  for (const { pod, place } of shown) if (pod.kind === 'twin') tie.lineTo(place.x, place.y);
  stroke(brush, tie, fade(INK.gold, 0.28), 2);
  for (const { pod, place } of shown) {
    const waiting = pod.kind === 'numbered' && !isNext(pod, world.pods);
    faintly(brush, waiting ? 0.6 : 1, () => drawPod(brush, pod, place));
    if (isTimeStopped(stage, world)) ring(brush, place.x, place.y, 22, FROST, 3);
  }
}

/** A small copy of each free pod that a self hides, perched above that self. */
export function drawHiddenPods(brush: Brush, shot: Shot<EchoState>): void {
  const { pods, squares } = shot.state.world;
  const size = CORNER_SIZE * glideOf(shot) ** 4;
  for (const pod of pods.filter((free) => squares.some((self) => sameSquare(self, free)))) {
    const { x, y } = centreOf(pod);
    const paint = (): void => drawPod(brush, { ...pod, direction: null }, { x: 0, y: 0 });
    at(brush, x, y - PERCH_UNITS, paint, size);
  }
}

/** The nets between selves. */
export function drawNets(brush: Brush, shot: Shot<EchoState>): void {
  faintly(brush, glideOf(shot) ** 4, () => {
    for (const { from, to } of netsOf(shot.state.stage, shot.state.world)) {
      drawNet(brush, centreOf(from), centreOf(to));
    }
  });
}

/** A net along a row or a column. */
export function drawNet(brush: Brush, from: Point, to: Point): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const mesh = new Path2D(`M0-8H${length}M0 8H${length}`);
  for (const side of [-8, 8]) {
    mesh.moveTo(0, side);
    for (let knot = 1; knot * 12 <= length; knot++) mesh.lineTo(knot * 12, knot % 2 ? -side : side);
  }
  at(brush, from.x, from.y, () => {
    brush.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    stroke(brush, `M0 0H${length}`, fade(FROST, 0.16), 22);
    stroke(brush, mesh, fade(INK.starlight, 0.85), 1.4);
  });
}

/** Every self, the live one on top. */
export function drawSelves(brush: Brush, shot: Shot<EchoState>): void {
  const { state, previous } = shot;
  const glide = glideOf(shot);
  state.selves.forEach((self, index) => {
    const isCovered = ({ selves }: EchoState): number =>
      Number(selves.slice(index + 1).some((later) => sameSquare(later, itemAt(selves, index))));
    const aside = lerp(isCovered(previous), isCovered(state), glide);
    const live = index === state.echoes.length;
    const stride = live && self.bumped && !shot.calm ? STRIDES[self.bumped] : null;
    const { x, y } = stride
      ? between(self, { x: self.x + stride.x, y: self.y + stride.y }, knock(glide))
      : between(itemAt(previous.selves, index), self, glide);
    const angle = (index / 4 + 5 / 8) * TAU;
    const reach = aside * CORNER_UNITS * Math.SQRT2;
    const paint = (): void => roseOf(index)(live).draw(brush, 0, 0);
    const size = lerp(1, CORNER_SIZE, aside);
    at(brush, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, paint, size);
  });
}

function knock(glide: number): number {
  return Math.sin(glide * Math.PI) * BUMP_SQUARES;
}
