import type { Rect } from '../../../shared/engine/geometry';
import { itemAt } from '../../../shared/engine/item-at';
import { AREA } from '../../../shared/games/boxball/area';
import { dimRoom } from '../../drawing/dim-room';
import { glow, turnedAt } from '../../drawing/paint';
import type { Brush } from '../game-view';
import { paintAwning, paintFloor } from './booth';
import {
  cutOut,
  traceDisc,
  FESTIVE,
  fillTraced,
  PAPER,
  traceCorners,
  traceLine,
  strokeTraced,
} from './paper';
import { traceStar } from '../../drawing/star';

const CANVAS = ['#3b2144', '#462850'];
const STRIPE_WIDTH = 25;
const POST_WIDTH = 13;
const SHELF_HEIGHTS = [150, 240, 330];
const PRIZE_SPACING = 52;
const SWAG_WIDTH = 130;
const BULBS_PER_SWAG = 6;

const PRIZES = [paintBear, paintDuck, paintLollipop];

/** The rest of the booth: shelves of prizes under strings of lights, on both sides of a stall. */
export function paintSurround(brush: Brush, room: Rect, stallWidth = AREA.width): void {
  const reach = Math.max(-room.x, room.x + room.width - stallWidth);
  // The right wing is the left one in a mirror.
  for (const side of [-1, 1]) {
    brush.save();
    brush.translate(side < 0 ? 0 : stallWidth, 0);
    brush.scale(side, 1);
    paintWing(brush, room, reach, side);
    brush.restore();
  }
  fillTraced(brush, PAPER.darkRed, () => brush.rect(room.x, 0, room.width, -room.height));
  fillTraced(brush, PAPER.ink, () => brush.rect(room.x, AREA.height, room.width, room.height));
  dimRoom(brush, room);
}

function paintWing(brush: Brush, room: Rect, reach: number, side: number): void {
  for (let stripe = 0; stripe * STRIPE_WIDTH < reach; stripe++) {
    const x = stripe * STRIPE_WIDTH;
    fillTraced(brush, itemAt(CANVAS, stripe % 2), () => brush.rect(x, room.y, reach, room.height));
  }
  SHELF_HEIGHTS.forEach((y, shelf) => {
    for (let place = 0; place * PRIZE_SPACING < reach; place++) {
      const colour = itemAt(FESTIVE, (place + 2 * shelf + side + 1) % FESTIVE.length);
      const paintPrize = itemAt(PRIZES, (shelf + place) % PRIZES.length);
      turnedAt(brush, (place + 0.9) * PRIZE_SPACING, y, 0, () => paintPrize(brush, colour));
    }
    cutOut(brush, PAPER.darkWood, () => brush.rect(0, y, reach, 7), 3);
    fillTraced(brush, PAPER.wood, () => brush.rect(0, y, reach, 2));
  });
  paintFloor(brush, reach);
  paintLights(brush, reach);
  paintAwning(brush, reach);
  paintPost(brush);
}

function paintLights(brush: Brush, reach: number): void {
  for (let left = POST_WIDTH; left < reach; left += SWAG_WIDTH) {
    strokeTraced(brush, PAPER.darkWood, 1, () => {
      brush.moveTo(left, 40);
      brush.quadraticCurveTo(left + SWAG_WIDTH / 2, 90, left + SWAG_WIDTH, 40);
    });
    for (let bulb = 0; bulb < BULBS_PER_SWAG; bulb++) {
      const share = (bulb + 0.5) / BULBS_PER_SWAG;
      const [x, y] = [left + share * SWAG_WIDTH, 43 + 100 * share * (1 - share)];
      glow(brush, x, y, 20, PAPER.gold, 0.5);
      fillTraced(brush, PAPER.cream, () => traceDisc(brush, x, y, 3));
    }
  }
}

function paintPost(brush: Brush): void {
  cutOut(brush, PAPER.cream, () => brush.rect(0, 0, POST_WIDTH, AREA.height), 3);
  fillTraced(brush, PAPER.red, () => {
    for (let y = 0; y < AREA.height; y += 25) {
      traceCorners(brush, [0, y], [POST_WIDTH, y + 10], [POST_WIDTH, y + 22], [0, y + 12]);
    }
  });
}

function paintBear(brush: Brush, colour: string): void {
  cutOut(brush, colour, () => {
    traceDisc(brush, 0, -13, 13);
    traceDisc(brush, 0, -33, 11);
    for (const side of [-1, 1]) {
      traceDisc(brush, 9 * side, -42, 4.5);
      traceDisc(brush, 13 * side, -19, 5);
      traceDisc(brush, 11 * side, -5.5, 5.5);
    }
  });
  fillTraced(brush, PAPER.paleWood, () => {
    traceDisc(brush, 0, -12, 7);
    traceDisc(brush, 0, -29.5, 4.5);
  });
  fillTraced(brush, PAPER.ink, () => {
    for (const x of [-4.5, 4.5]) traceDisc(brush, x, -35.5, 1.3);
    traceDisc(brush, 0, -31, 1.6);
  });
}

function paintDuck(brush: Brush, colour: string): void {
  fillTraced(brush, PAPER.wood, () => traceCorners(brush, [-12, -27], [-21, -23], [-12, -20]));
  cutOut(brush, colour, () => {
    brush.roundRect(-14, -18, 31, 18, 9);
    traceDisc(brush, -6, -24, 8.5);
    traceCorners(brush, [8, -17], [21, -23], [17, -8]);
  });
  strokeTraced(brush, PAPER.ink, 1, () => brush.arc(3, -13, 7, 0.3, 2.6));
  fillTraced(brush, PAPER.ink, () => traceDisc(brush, -8, -26, 1.4));
}

function paintLollipop(brush: Brush, colour: string): void {
  strokeTraced(brush, PAPER.paleWood, 2.5, () => traceLine(brush, 0, 0, 0, -30));
  cutOut(brush, colour, () => traceDisc(brush, 0, -37, 13));
  fillTraced(brush, colour === PAPER.cream ? PAPER.red : PAPER.cream, () =>
    traceStar(brush, 0, -36.5, 8.5),
  );
}
