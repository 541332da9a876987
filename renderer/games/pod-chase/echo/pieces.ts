import { distanceBetween, type Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { clamp, lerp, TAU } from '../../../../shared/engine/maths';
import { isNext, netsOf } from '../../../../shared/games/pod-chase/echo/catching';
import { isTimeStopped } from '../../../../shared/games/pod-chase/echo/terrain';
import { sameSquare, STRIDES, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { at, fade, faintly, ring, stroke, turnedAt } from '../../../drawing/paint';
import type { Brush, Shot } from '../../game-view';
import { between, centreOf, INK } from '../chart';
import { blameOf } from './blame';
import { drawCrate } from './crate-art';
import { glideOf, zoomOf, type EchoState } from './framing';
import { drawPod } from './pod-art';
import { drawSelf } from './self-art';
import { FROST } from './tile-art';

const BUMP_SQUARES = 0.2;

// What runs into a self stops short against it, so that both stay in view.
const COLLISION_SHARE = 0.3;

// An echo that shares its square draws in towards a corner, where the others leave it in view.
const CORNER_UNITS = 19;
const CORNER_SIZE = 0.62;
const PERCH_UNITS = 25;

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
  const size = cornerSize(shot.state) * glideOf(shot) ** 4;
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
  const length = distanceBetween(to, from);
  const mesh = new Path2D(`M0-8H${length}M0 8H${length}`);
  for (const side of [-8, 8]) {
    mesh.moveTo(0, side);
    for (let knot = 1; knot * 12 <= length; knot++) mesh.lineTo(knot * 12, knot % 2 ? -side : side);
  }
  turnedAt(brush, from.x, from.y, Math.atan2(to.y - from.y, to.x - from.x), () => {
    stroke(brush, `M0 0H${length}`, fade(FROST, 0.16), 22);
    stroke(brush, mesh, fade(INK.starlight, 0.85), 1.4);
  });
}

/** The crates and stones, on their way from where they were. */
export function drawCrates(brush: Brush, shot: Shot<EchoState>): void {
  const { crates, paradox } = shot.state.world;
  for (const crate of crates) {
    const before = shot.previous.world.crates.find(({ id }) => id === crate.id) ?? crate;
    const hitsSelf = paradox !== null && sameSquare(paradox, crate);
    drawCrate(
      brush,
      crate.kind,
      between(before, crate, glideOf(shot) * (hitsSelf ? COLLISION_SHARE : 1)),
    );
  }
}

/** Every self, the live one on top. */
export function drawSelves(brush: Brush, shot: Shot<EchoState>): void {
  const { state, previous } = shot;
  const glide = glideOf(shot);
  const rammer = blameOf(state)?.echo;
  state.selves.forEach((self, index) => {
    const aside = lerp(Number(isCovered(previous, index)), Number(isCovered(state, index)), glide);
    const live = index === state.echoes.length;
    const blocked = shot.calm ? null : blockedStep(state, index);
    const { x, y } = blocked
      ? between(self, blocked, knock(glide))
      : between(
          itemAt(previous.selves, index),
          self,
          glide * (index === rammer ? COLLISION_SHARE : 1),
        );
    const angle = (index / 4 + 5 / 8) * TAU;
    const reach = aside * CORNER_UNITS * Math.SQRT2;
    const paint = (): void => drawSelf(brush, index, { live, solid: state.stage.solid });
    const size = lerp(1, cornerSize(state), aside);
    at(brush, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, paint, size);
  });
}

// On a large stage a piece is small already, and its number must stay large enough to read.
function cornerSize({ stage }: EchoState): number {
  return clamp(1 / zoomOf(stage), CORNER_SIZE, 1);
}

function isCovered({ selves, world, stage }: EchoState, index: number): boolean {
  if (world.paradox && !sameSquare(itemAt(selves, index), stage.start)) return false;
  return selves.slice(index + 1).some((later) => sameSquare(later, itemAt(selves, index)));
}

// The square that a self tried to enter in this turn, and could not.
function blockedStep({ selves, echoes, world }: EchoState, index: number): BoardSquare | null {
  if (world.paradox?.self === index) return world.paradox;
  const { x, y, bumped } = itemAt(selves, index);
  if (!bumped || index < echoes.length) return null;
  return { x: x + STRIDES[bumped].x, y: y + STRIDES[bumped].y };
}

function knock(glide: number): number {
  return Math.sin(glide * Math.PI) * BUMP_SQUARES;
}
