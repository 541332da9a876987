// What the echoes will do in the coming turn. They move first, so the live self cannot change it.
import { poseAt } from '../../../../shared/engine/echo/loop-state';
import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { moveSelves, type Moves } from '../../../../shared/games/pod-chase/echo/solid';
import type { Crate } from '../../../../shared/games/pod-chase/echo/stage';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { at, fade, faintly, fill, stroke, turnedAt } from '../../../drawing/paint';
import { selfColour } from '../../../drawing/selves';
import type { Brush } from '../../game-view';
import { between, centreOf, INK } from '../chart';
import { drawCrate, RUNE, WOOD } from './crate-art';
import type { EchoState } from './framing';

/** The colour of a paradox, and of the warning before one. */
export const ALARM = '#ff4d6d';

const CHEVRON = 'M-5-8.5L6 0L-5 8.5L-2 0z';
const BRACKETS = 'M-27-15v-12h12M15-27h12v12M27 15v12h-12M-15 27h-12v-12';

/** The coming turn on a solid stage if the live self waits; null if there is none to come. */
function comingMoves({ stage, world, echoes, selves, tick }: EchoState): Moves | null {
  if (!stage.solid || tick >= stage.ticks) return null;
  const steps = echoes.map((echo) => poseAt(echo, tick + 1));
  return moveSelves(stage, world, [...steps, itemAt(selves, echoes.length)]);
}

/** Under the pieces: each crate where it is about to be, and the square of a coming paradox. */
export function drawComingSquares(brush: Brush, state: EchoState): void {
  const paradox = comingMoves(state)?.paradox;
  for (const { to } of comingPushes(state)) {
    faintly(brush, 0.3, () => drawCrate(brush, to.kind, centreOf(to)));
  }
  if (!paradox) return;
  const { x, y } = centreOf(paradox);
  at(brush, x, y, () => fill(brush, 'M-29-29h58v58h-58z', fade(ALARM, 0.45)));
}

/** Over the pieces: an arrow before each echo and crate that is about to move, and any warning. */
export function drawComingSteps(brush: Brush, state: EchoState): void {
  const paradox = comingMoves(state)?.paradox;
  if (paradox) drawBrackets(brush, centreOf(paradox));
  state.echoes.forEach((echo, index) => {
    const [from, to] = [poseAt(echo, state.tick), poseAt(echo, state.tick + 1)];
    if (!sameSquare(from, to)) drawStep(brush, from, to, selfColour(index));
  });
  for (const { from, to } of comingPushes(state)) {
    drawStep(brush, from, to, to.kind === 'stone' ? RUNE : WOOD);
  }
}

// An arrowhead on the edge between two squares.
function drawStep(brush: Brush, from: BoardSquare, to: BoardSquare, colour: string): void {
  const { x, y } = between(from, to, 0.53);
  turnedAt(brush, x, y, Math.atan2(from.y - to.y, to.x - from.x), () => {
    stroke(brush, CHEVRON, INK.night, 3.5);
    fill(brush, CHEVRON, colour);
  });
}

/** Red corners round the square that has its middle at a point. */
export function drawBrackets(brush: Brush, { x, y }: Point): void {
  at(brush, x, y, () => {
    stroke(brush, BRACKETS, INK.night, 6);
    stroke(brush, BRACKETS, ALARM, 3.5);
  });
}

function comingPushes(state: EchoState): { from: Crate; to: Crate }[] {
  return (comingMoves(state)?.crates ?? [])
    .map((to, index) => ({ from: itemAt(state.world.crates, index), to }))
    .filter(({ from, to }) => !sameSquare(from, to));
}
