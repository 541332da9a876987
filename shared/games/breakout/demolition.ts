import type { Point } from '../../engine/geometry';
import { BRICK_KINDS, isBreakable, isFrail, TINTS, type Brick } from './brick';
import type { BrickContact } from './brickwork';
import type { Frame } from './frame';
import { sow } from './growth';
import { drawPower } from './power';
import { scoreBrick } from './scoring';

// Long enough to watch a chain of explosions run.
const FUSE_FRAMES = 5;
const BLAST_CELLS = 1.5;

const DROP_CHANCE = 0.13;
// A big blast would otherwise fill the air with more capsules than anyone can read.
const MOST_CHANCE_CAPSULES = 3;

/** One hit, by a ball or a bolt: the brick resists it, cracks or breaks. */
export function strike(frame: Frame, { brick, normal }: BrickContact): void {
  const { state } = frame;
  const centre = brick.centreAt(state.clock);
  if (brick.resists(normal)) {
    frame.emit('clank', centre);
  } else if (isFrail(brick)) {
    shatter(frame, brick);
  } else {
    state.bricks = state.bricks.replace(brick, brick.cracked(state.clock));
    state.drought = 0;
    frame.emit('crack', centre, TINTS.indexOf(brick.tint));
  }
}

/** Breaks a brick outright, with all that follows from its kind. */
export function shatter(frame: Frame, brick: Brick): void {
  const { state } = frame;
  const centre = brick.centreAt(state.clock);
  state.bricks = state.bricks.without(brick);
  state.drought = state.lull = 0;
  state.rally++;
  frame.emit('break', centre, TINTS.indexOf(brick.tint));
  scoreBrick(frame, BRICK_KINDS[brick.kind].points, centre);
  if (brick.kind === 'explosive') lightFuse(frame, centre);
  if (brick.kind === 'growing') sow(frame, brick);
  if (brick.kind === 'key') openGates(frame);
  if (frame.config.powerUps) maybeDropCapsule(frame, brick, centre);
}

/** Sets off an explosion at a place, in a moment. */
export function lightFuse({ state }: Frame, { x, y }: Point): void {
  state.fuses = [...state.fuses, { x, y, at: state.clock + FUSE_FRAMES }];
}

/** Each fuse that has burnt down breaks the bricks on the eight squares around it. */
export function burnFuses(frame: Frame): void {
  const { state } = frame;
  if (state.fuses.length === 0) return;
  const due = state.fuses.filter(({ at }) => at <= state.clock);
  state.fuses = state.fuses.filter(({ at }) => at > state.clock);
  for (const fuse of due) {
    frame.emit('blast', fuse);
    const { width, height } = state.bricks.cell;
    for (const brick of state.bricks.near(fuse, BLAST_CELLS * width, BLAST_CELLS * height)) {
      if (isBreakable(brick) && inBlast(brick, state.clock, fuse)) shatter(frame, brick);
    }
  }
}

function inBlast(brick: Brick, clock: number, blast: Point): boolean {
  return (
    Math.abs(brick.y + brick.height / 2 - blast.y) < BLAST_CELLS * brick.height &&
    Math.abs(brick.centreAt(clock).x - blast.x) < BLAST_CELLS * brick.width
  );
}

function openGates(frame: Frame): void {
  const { state } = frame;
  if (state.bricks.list(({ kind }) => kind === 'key').length > 0) return;
  for (const gate of state.bricks.list(({ kind }) => kind === 'gate')) {
    state.bricks = state.bricks.without(gate);
    frame.emit('unlock', gate.centreAt(state.clock));
  }
}

function maybeDropCapsule({ state, dice }: Frame, brick: Brick, { x, y }: Point): void {
  const gift = brick.kind === 'gift';
  if (brick.drop) {
    const power = brick.drop === 'any' ? drawPower(dice, 'any') : brick.drop;
    state.capsules = [...state.capsules, { x, y, power }];
  } else if (gift || (state.capsules.length < MOST_CHANCE_CAPSULES && dice.chance(DROP_CHANCE))) {
    state.capsules = [...state.capsules, { x, y, power: drawPower(dice, gift ? 'good' : 'any') }];
  }
}
