import type { Size } from '../../../shared/engine/geometry';
import type { RecentEvent } from '../../../shared/engine/scene';
import { COURT, FIELD } from '../../../shared/games/breakout/court';
import { NET } from '../../../shared/games/breakout/wall';
import { easeOut } from '../../drawing/easing';
import { orb } from '../../drawing/paint';
import { diceFor } from '../../drawing/event-dice';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { brickSprite } from './brick-art';
import { shade, tintOf } from './palette';

type Draw = (brush: Brush, event: RecentEvent, share: number, cell: Size) => void;

/** A short piece of motion at an event. Its `share` runs from 0 to 1. */
export interface Animation {
  readonly draw: Draw;
  /** How far from the event it draws, if that is further than a brick's width. */
  readonly reach?: (age: number) => number;
}

const GRAVITY_UNITS_PER_SECOND_SQUARED = 620;
const FIRE_RADIUS = 65;

const GATE = { kind: 'gate', tint: 'orange', damage: 0 } as const;

const FIRE = new Sprite({ width: 2 * FIRE_RADIUS, height: 2 * FIRE_RADIUS }, (brush) =>
  orb(brush, 0, 0, FIRE_RADIUS, ['#fff3c4d0', '#ffab3d90', '#ff4d2e38', '#ff2e4d00']),
);

const anywhere = (): number => FIELD.width;

export const AFTERIMAGE: Animation = { draw: afterimage };
export const CLANK: Animation = {
  draw: (brush, event, _, cell) => afterimage(brush, event, 0, cell),
};
export const OPENING_GATE: Animation = { draw: openingGate };
export const FIREBURST: Animation = {
  draw: (brush, { x, y }) => FIRE.draw(brush, x, y),
  reach: () => FIRE_RADIUS,
};
export const CONFETTI: Animation = { draw: confetti, reach: anywhere };
export const LIGHTNING: Animation = { draw: lightning, reach: anywhere };
export const SNAPPED_NET: Animation = { draw: snappedNet, reach: anywhere };

function afterimage(brush: Brush, { x, y, value }: RecentEvent, share: number, cell: Size): void {
  const [width, height] = [cell.width - 3 + share * 12, (cell.height - 3) * (1 - easeOut(share))];
  brush.fillStyle = shade(value === undefined ? 'white' : tintOf(value), 86, 0.9);
  brush.fillRect(x - width / 2, y - height / 2, width, height);
}

/** A brick's square in one colour. */
export function flash(colour: string): Animation {
  const draw: Draw = (brush, { x, y }, _share, { width, height }) => {
    brush.fillStyle = colour;
    brush.fillRect(x - width / 2 + 1, y - height / 2 + 1, width - 2, height - 2);
  };
  return { draw };
}

// The gate's two halves draw back to its sides.
function openingGate(brush: Brush, { x, y }: RecentEvent, share: number, cell: Size): void {
  const [width, height] = [(cell.width / 2) * (1 - share), cell.height];
  for (const side of [-1, 1]) {
    brush.save();
    brush.beginPath();
    brush.rect(x + side * (cell.width / 2), y - height / 2, -side * width, height);
    brush.clip();
    brickSprite({ ...GATE, ...cell }).draw(brush, x + side * (cell.width / 2 - width), y);
    brush.restore();
  }
}

/** Pieces of a brick that scatter and fall. */
export function shards(count: number): Animation {
  const draw: Draw = (brush, event, share, cell) => {
    const [dice, { age }] = [diceFor(event), event];
    brush.beginPath();
    for (let shard = 0; shard < count; shard++) {
      const across = dice.between(-1, 1);
      const x = event.x + across * (cell.width / 2 + 95 * age);
      const y = event.y + dice.between(-130, 40) * age + fallIn(age);
      const size = dice.between(4, 11) * (1 - share / 2);
      traceShard(brush, x, y, size, dice.between(0, 6) + across * 12 * age);
    }
    brush.fillStyle = shade(tintOf(event.value), 68);
    brush.fill();
  };
  return { draw, reach: (age) => 40 + Math.max(130 * age, 40 * age + fallIn(age)) };
}

function fallIn(seconds: number): number {
  return (GRAVITY_UNITS_PER_SECOND_SQUARED * seconds * seconds) / 2;
}

function confetti(brush: Brush, event: RecentEvent, share: number): void {
  const dice = diceFor(event);
  for (let shard = 0; shard < 70; shard++) {
    const [angle, reach] = [dice.between(0, 2 * Math.PI), dice.between(60, 380) * easeOut(share)];
    const y = event.y + Math.sin(angle) * reach * 0.55 + 90 * share * share;
    brush.fillStyle = shade(tintOf(shard % 8), 66);
    brush.beginPath();
    traceShard(brush, event.x + Math.cos(angle) * reach, y, dice.between(5, 11), angle + share * 9);
    brush.fill();
  }
}

function traceShard(brush: Brush, x: number, y: number, size: number, angle: number): void {
  const [along, aside] = [Math.cos(angle) * size, Math.sin(angle) * size];
  brush.moveTo(x + along, y + aside);
  brush.lineTo(x - aside / 2, y + along / 2);
  brush.lineTo(x - along * 0.7, y - aside * 0.7);
}

/** A circle that widens to a radius. */
export function ripple(radius: number, colour: string): Animation {
  const draw: Draw = (brush, { x, y }, share) => {
    brush.beginPath();
    brush.arc(x, y, radius * (0.25 + 0.75 * easeOut(share)), 0, 2 * Math.PI);
    strokeAs(brush, colour, 0.3 + 2.5 * (1 - share));
  };
  return { draw, reach: () => radius };
}

/** Streaks that fan out upwards. */
export function sparks(count: number, reach: number, colour: string): Animation {
  const draw: Draw = (brush, event, share) => {
    const dice = diceFor(event);
    brush.beginPath();
    for (let spark = 0; spark < count; spark++) {
      const [angle, length] = [dice.between(-1.3, 1.3), reach * dice.between(0.5, 1)];
      const [x, y] = [Math.sin(angle) * length, -Math.cos(angle) * length];
      brush.moveTo(event.x + x * share, event.y + y * share);
      brush.lineTo(event.x + x * easeOut(share), event.y + y * easeOut(share));
    }
    strokeAs(brush, colour, 1.5);
  };
  return { draw, reach: () => reach };
}

function lightning(brush: Brush, event: RecentEvent): void {
  const dice = diceFor(event);
  brush.beginPath();
  brush.moveTo(event.x, event.y);
  for (let y = event.y - 14; y > COURT.y; y -= 18) brush.lineTo(event.x + dice.between(-13, 13), y);
  brush.lineTo(event.x, COURT.y);
  strokeAs(brush, shade('blue', 65, 0.45), 7);
  strokeAs(brush, '#fff', 2);
}

function snappedNet(brush: Brush, { x }: RecentEvent, share: number): void {
  const gap = easeOut(share) * FIELD.width;
  brush.beginPath();
  brush.moveTo(COURT.x, NET.y);
  brush.lineTo(Math.max(COURT.x, x - gap), NET.y);
  brush.moveTo(COURT.x + COURT.width, NET.y);
  brush.lineTo(Math.min(COURT.x + COURT.width, x + gap), NET.y);
  strokeAs(brush, shade('green', 75), 3);
}

function strokeAs(brush: Brush, colour: string, width: number): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke();
}
