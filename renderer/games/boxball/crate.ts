import { clamp, lerp } from '../../../shared/engine/maths';
import { AREA } from '../../../shared/games/boxball/area';
import type { Rail } from '../../../shared/games/boxball/box';
import type { BoxballState } from '../../../shared/games/boxball/state';
import { easeInOut, progress } from '../../drawing/easing';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { cutOut, traceDisc, fillTraced, PAPER, traceLine, strokeTraced } from './paper';
import { traceStar } from '../../drawing/star';
import { turnedAt } from '../../drawing/paint';

/** How tall the box is drawn. The rules know only its edges. */
export const CRATE_HEIGHT = 34;

const JOLT_SECONDS = 0.12;
const HOP_SECONDS = 0.26;
const HOP_HEIGHT = 16;
const POST_WIDTH = 4;

const spriteByWidth = new Map<number, Sprite>();

/** The box, as a crate that jolts at a catch and hops to its new place. */
export function drawCrate(brush: Brush, shot: Shot<BoxballState>): void {
  const { box } = shot.state;
  const slid = Math.abs(box.x - shot.previous.box.x) <= box.rail.speed / 30;
  let x = slid ? lerp(shot.previous.box.x, box.x, shot.blend) : box.x;
  let [lift, squash] = [0, 0];
  for (const { type, age, value = 0 } of shot.calm ? [] : shot.events) {
    if (type !== 'box-moved') continue;
    const hop = progress(age - JOLT_SECONDS, HOP_SECONDS);
    x -= value * (1 - easeInOut(hop));
    lift += HOP_HEIGHT * 4 * hop * (1 - hop);
    squash += 0.24 * bump(age) + 0.12 * bump(age - JOLT_SECONDS - HOP_SECONDS);
  }
  const centre = clamp(x, 0, AREA.width - box.width) + box.width / 2;
  turnedAt(brush, centre, AREA.height - lift, 0, () => {
    brush.scale(1 + squash / 2, 1 - squash);
    crateSprite(box.width).draw(brush, 0, -CRATE_HEIGHT / 2);
    if (box.rail.speed > 0) drawWheels(brush, box.width, centre);
  });
}

/** The rails that a sliding box runs on, with a buffer at each end. */
export function paintRails(brush: Brush, { from, to, speed }: Rail): void {
  if (speed === 0) return;
  const y = AREA.height - 2;
  strokeTraced(brush, PAPER.paleWood, 2, () => {
    for (let x = from + 5; x < to; x += 10) traceLine(brush, x, y - 5, x, y + 2);
  });
  cutOut(brush, PAPER.cream, () => brush.rect(from, y - 1, to - from, 2), 0.6);
  for (const x of [from - 3, to + 3]) {
    cutOut(brush, PAPER.red, () => brush.roundRect(x - 3, y - 20, 6, 24, 2));
    fillTraced(brush, PAPER.cream, () => brush.rect(x - 3, y - 14, 6, 4));
  }
}

/** A crate of a width, about the origin. */
export function crateSprite(width: number): Sprite {
  const size = { width: width + 12, height: CRATE_HEIGHT + 12 };
  const sprite = spriteByWidth.get(width) ?? new Sprite(size, (brush) => paintCrate(brush, width));
  spriteByWidth.set(width, sprite);
  return sprite;
}

/** Two wheels under a crate that stands on the origin, turned by the way it has come. */
export function drawWheels(brush: Brush, width: number, travelled: number): void {
  const radius = 5;
  for (const side of [-1, 1]) {
    turnedAt(brush, side * Math.max(6, width / 2 - 11), -radius, travelled / radius, () => {
      fillTraced(brush, PAPER.ink, () => traceDisc(brush, 0, 0, radius));
      strokeTraced(brush, PAPER.gold, 1.2, () => {
        traceLine(brush, -3, 0, 3, 0);
        traceLine(brush, 0, -3, 0, 3);
      });
    });
  }
}

function bump(age: number): number {
  return Math.sin(Math.PI * progress(age, JOLT_SECONDS));
}

function paintCrate(brush: Brush, width: number): void {
  const [left, top] = [-width / 2, -CRATE_HEIGHT / 2];
  cutOut(brush, '#4d2a20', () => brush.rect(left, top + 3, width, CRATE_HEIGHT - 3), 2);
  [PAPER.paleWood, PAPER.wood, '#e6aa62'].forEach((colour, slat) => {
    const y = top + 3 + slat * 10.6;
    cutOut(brush, colour, () => brush.rect(left, y, width, 9.4), 0.5);
    strokeTraced(brush, 'rgb(141 80 41 / 0.35)', 0.5, () => {
      traceLine(brush, left + width * (0.1 + slat * 0.2), y + 3, width * (slat * 0.15), y + 3.4);
      traceLine(brush, -width * (0.3 - slat * 0.1), y + 6.6, width * 0.4, y + 6.2);
    });
  });
  for (const x of [left, -left - POST_WIDTH]) {
    cutOut(brush, '#b9713a', () => brush.rect(x, top, POST_WIDTH, CRATE_HEIGHT), 0.6);
    fillTraced(brush, PAPER.cream, () => brush.rect(x, top, POST_WIDTH, 2));
    fillTraced(brush, PAPER.ink, () => {
      for (const y of [7.7, 18.3, 28.9]) traceDisc(brush, x + POST_WIDTH / 2, top + y, 0.7);
    });
  }
  const radius = Math.min(9.5, width / 2 - POST_WIDTH - 1);
  cutOut(brush, PAPER.red, () => traceDisc(brush, 0, 1, radius), 0.6);
  fillTraced(brush, PAPER.cream, () => traceStar(brush, 0, 1.4, radius * 0.74));
}
