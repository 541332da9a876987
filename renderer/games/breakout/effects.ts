import type { Rect, Size } from '../../../shared/engine/geometry';
import type { RecentEvent } from '../../../shared/engine/scene';
import { COURT, FIELD } from '../../../shared/games/breakout/court';
import type { BreakoutEventType } from '../../../shared/games/breakout/frame';
import { NET } from '../../../shared/games/breakout/wall';
import { around } from '../../drawing/area';
import { easeOut, progress } from '../../drawing/easing';
import { faintly, orb } from '../../drawing/paint';
import { diceFor } from '../../drawing/scatter';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { brickSprite } from './brick-art';
import { shade, tintOf } from './palette';

/** A short animation that follows an event. `share` runs from 0 to 1 while it fades. */
interface Effect {
  readonly after: BreakoutEventType;
  readonly seconds: number;
  /** Flying debris is left out for reduced motion. */
  readonly flies?: true;
  /** How far from its event it draws, if that is further than a brick's width. */
  readonly reach?: (age: number) => number;
  readonly draw: (brush: Brush, event: RecentEvent, share: number, cell: Size) => void;
}

type Animation = Pick<Effect, 'reach' | 'draw'>;

const GRAVITY_UNITS_PER_SECOND_SQUARED = 620;

const STROKE_MARGIN = 4;

const GATE = { kind: 'gate', tint: 'orange', damage: 0 } as const;

const FIREBURST_RADIUS = 65;
const FIREBURST = new Sprite(
  { width: 2 * FIREBURST_RADIUS, height: 2 * FIREBURST_RADIUS },
  (brush) =>
    orb(brush, 0, 0, FIREBURST_RADIUS, ['#fff3c4d0', '#ffab3d90', '#ff4d2e38', '#ff2e4d00']),
);

const EFFECTS: readonly Effect[] = [
  { after: 'break', seconds: 0.22, draw: afterimage },
  { after: 'break', seconds: 0.75, flies: true, ...shards(8) },
  { after: 'crack', seconds: 0.18, draw: afterimage },
  { after: 'crack', seconds: 0.45, flies: true, ...shards(3) },
  {
    after: 'clank',
    seconds: 0.18,
    draw: (brush, event, _, cell) => afterimage(brush, event, 0, cell),
  },
  { after: 'recast', seconds: 0.5, draw: afterimage },
  { after: 'grow', seconds: 0.4, draw: flash(shade('green', 85)) },
  { after: 'heal', seconds: 0.5, ...ring(24, shade('green', 78)) },
  { after: 'scatter', seconds: 0.35, ...ring(30, shade('orange', 78)) },
  { after: 'unlock', seconds: 0.7, draw: openingGate },
  { after: 'wall', seconds: 0.3, ...ring(18, shade('white', 90)) },
  { after: 'paddle', seconds: 0.3, flies: true, ...sparks(6, 34, shade('orange', 75)) },
  { after: 'serve', seconds: 0.3, ...ring(26, shade('cyan', 75)) },
  { after: 'power', seconds: 0.4, ...ring(46, shade('white', 90)) },
  { after: 'net', seconds: 0.5, reach: () => FIELD.width, draw: snappedNet },
  {
    after: 'blast',
    seconds: 0.3,
    reach: () => FIREBURST_RADIUS,
    draw: (brush, { x, y }) => FIREBURST.draw(brush, x, y),
  },
  { after: 'blast', seconds: 0.4, flies: true, ...ring(78, shade('yellow', 72)) },
  { after: 'lightning', seconds: 0.45, reach: () => FIELD.width, draw: lightning },
  { after: 'drain', seconds: 0.5, flies: true, ...sparks(7, 50, shade('cyan', 75)) },
  { after: 'life-lost', seconds: 0.9, ...ring(90, shade('red', 62)) },
  { after: 'life-lost', seconds: 0.9, flies: true, ...sparks(18, 130, shade('red', 68)) },
  { after: 'clear', seconds: 1.4, flies: true, reach: () => FIELD.width, draw: confetti },
];

/** Draws the shards, sparks and rings of all that has just happened. */
export function drawEffects(
  brush: Brush,
  { events, calm }: Pick<Shot, 'events' | 'calm'>,
  cell: Size,
): void {
  for (const event of events) {
    for (const { after, seconds, flies, draw } of EFFECTS) {
      if (after !== event.type || event.age >= seconds || (flies && calm)) continue;
      const share = progress(event.age, seconds);
      faintly(brush, 1 - share * share, () => draw(brush, event, share, cell));
    }
  }
}

/** Where the effects are. */
export function effectAreas({ events }: Shot, cell: Size): Rect[] {
  return events.flatMap((event) =>
    EFFECTS.filter(({ after, seconds }) => after === event.type && event.age < seconds).map(
      ({ reach }) => around(event, STROKE_MARGIN + (reach?.(event.age) ?? cell.width)),
    ),
  );
}

function afterimage(brush: Brush, { x, y, value }: RecentEvent, share: number, cell: Size): void {
  const [width, height] = [cell.width - 3 + share * 12, (cell.height - 3) * (1 - easeOut(share))];
  brush.fillStyle = shade(value === undefined ? 'white' : tintOf(value), 86, 0.9);
  brush.fillRect(x - width / 2, y - height / 2, width, height);
}

function flash(colour: string): Effect['draw'] {
  return (brush, { x, y }, _share, { width, height }) => {
    brush.fillStyle = colour;
    brush.fillRect(x - width / 2 + 1, y - height / 2 + 1, width - 2, height - 2);
  };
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

function shards(count: number): Animation {
  const draw: Effect['draw'] = (brush, event, share, cell) => {
    const [dice, { age }] = [diceFor(event), event];
    brush.fillStyle = shade(tintOf(event.value), 68);
    for (let shard = 0; shard < count; shard++) {
      const across = dice.between(-1, 1);
      const x = event.x + across * (cell.width / 2 + 95 * age);
      const y = event.y + dice.between(-130, 40) * age + fallIn(age);
      const size = dice.between(4, 11) * (1 - share / 2);
      fillShard(brush, x, y, size, dice.between(0, 6) + across * 12 * age);
    }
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
    fillShard(brush, event.x + Math.cos(angle) * reach, y, dice.between(5, 11), angle + share * 9);
  }
}

function fillShard(brush: Brush, x: number, y: number, size: number, angle: number): void {
  const [along, aside] = [Math.cos(angle) * size, Math.sin(angle) * size];
  brush.beginPath();
  brush.moveTo(x + along, y + aside);
  brush.lineTo(x - aside / 2, y + along / 2);
  brush.lineTo(x - along * 0.7, y - aside * 0.7);
  brush.fill();
}

function ring(radius: number, colour: string): Animation {
  const draw: Effect['draw'] = (brush, { x, y }, share) => {
    brush.beginPath();
    brush.arc(x, y, radius * (0.25 + 0.75 * easeOut(share)), 0, 2 * Math.PI);
    stroke(brush, colour, 0.3 + 2.5 * (1 - share));
  };
  return { draw, reach: () => radius };
}

function sparks(count: number, reach: number, colour: string): Animation {
  const draw: Effect['draw'] = (brush, event, share) => {
    const dice = diceFor(event);
    brush.beginPath();
    for (let spark = 0; spark < count; spark++) {
      const [angle, length] = [dice.between(-1.3, 1.3), reach * dice.between(0.5, 1)];
      const [x, y] = [Math.sin(angle) * length, -Math.cos(angle) * length];
      brush.moveTo(event.x + x * share, event.y + y * share);
      brush.lineTo(event.x + x * easeOut(share), event.y + y * easeOut(share));
    }
    stroke(brush, colour, 1.5);
  };
  return { draw, reach: () => reach };
}

function lightning(brush: Brush, event: RecentEvent): void {
  const dice = diceFor(event);
  brush.beginPath();
  brush.moveTo(event.x, event.y);
  for (let y = event.y - 14; y > COURT.y; y -= 18) brush.lineTo(event.x + dice.between(-13, 13), y);
  brush.lineTo(event.x, COURT.y);
  stroke(brush, shade('blue', 65, 0.45), 7);
  stroke(brush, '#fff', 2);
}

function snappedNet(brush: Brush, { x }: RecentEvent, share: number): void {
  const gap = easeOut(share) * FIELD.width;
  brush.beginPath();
  brush.moveTo(COURT.x, NET.y);
  brush.lineTo(Math.max(COURT.x, x - gap), NET.y);
  brush.moveTo(COURT.x + COURT.width, NET.y);
  brush.lineTo(Math.min(COURT.x + COURT.width, x + gap), NET.y);
  stroke(brush, shade('green', 75), 3);
}

function stroke(brush: Brush, colour: string, width: number): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke();
}
