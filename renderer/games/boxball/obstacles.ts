import { Dice } from '../../../shared/engine/dice';
import { distanceBetween } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import {
  PEG_KINDS,
  type Obstacle,
  type PegKind,
  type Plank,
} from '../../../shared/games/boxball/obstacles';
import { turnedAt } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import { traceStar } from '../../drawing/star';
import type { Brush } from '../game-view';
import {
  cutOut,
  fillTraced,
  PAPER,
  strokeTraced,
  traceCorners,
  traceDisc,
  traceLine,
} from './paper';

/** Each kind of peg, about the origin. */
export const PEGS: Readonly<Record<PegKind, Sprite>> = {
  pin: pegSprite('pin', (brush, radius) => {
    fillTraced(brush, PAPER.teal, () => traceDisc(brush, 0, 0, radius - 1.4));
    fillTraced(brush, PAPER.cream, () => traceDisc(brush, 0, 0, 1.5));
  }),
  coconut: pegSprite('coconut', (brush, radius) => {
    fillTraced(brush, PAPER.darkWood, () => traceDisc(brush, 0, 0, radius - 1.4));
    strokeTraced(brush, '#b9713a', 0.9, () => {
      const dice = new Dice(2);
      for (let fibre = 0; fibre < 34; fibre++) {
        const [angle, from] = [dice.between(-0.4, 4), dice.between(5, 10)];
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        traceLine(brush, dx * from, dy * from, dx * (from + 3), dy * (from + 3));
      }
    });
    fillTraced(brush, PAPER.ink, () => {
      traceDisc(brush, -1, -7, 1.8);
      traceDisc(brush, 5, -5.5, 1.8);
      traceDisc(brush, 1, -1.5, 1.8);
    });
  }),
  drum: pegSprite('drum', (brush, radius) => {
    fillTraced(brush, PAPER.blue, () => traceDisc(brush, 0, 0, radius - 1.4));
    for (let lug = 0; lug < 12; lug++) {
      turnedAt(brush, 0, 0, (lug * TAU) / 12, () => {
        fillTraced(brush, PAPER.gold, () =>
          traceCorners(brush, [0, 1.5 - radius], [4, -15], [-4, -15]),
        );
      });
    }
    cutOut(brush, PAPER.cream, () => traceDisc(brush, 0, 0, 16), 0.6);
    fillTraced(brush, PAPER.blue, () => traceStar(brush, 0, 0.6, 10));
  }),
};

/** The obstacles that stand still, and the wires that the others travel on. */
export function paintFixtures(brush: Brush, obstacles: readonly Obstacle[]): void {
  for (const obstacle of obstacles) {
    if (obstacle.kind === 'plank') {
      paintPlank(brush, obstacle);
      continue;
    }
    const { kind, anchor, orbit } = obstacle;
    if (!orbit) {
      PEGS[kind].draw(brush, anchor.x, anchor.y);
      continue;
    }
    const trace = (): void =>
      brush.ellipse(anchor.x, anchor.y, orbit.radiusX, orbit.radiusY, 0, 0, TAU);
    strokeTraced(brush, PAPER.darkWood, 3, trace);
    strokeTraced(brush, PAPER.paleWood, 1.4, trace);
  }
}

/** The pegs that move, at a moment measured in frames. */
export function drawMovingPegs(brush: Brush, obstacles: readonly Obstacle[], frame: number): void {
  for (const peg of obstacles) {
    if (peg.kind === 'plank' || !peg.orbit) continue;
    const { x, y } = peg.centreAt(frame);
    if (peg.orbit.radiusY > 0) {
      strokeTraced(brush, PAPER.wood, 1.2, () =>
        traceLine(brush, peg.anchor.x, peg.anchor.y, x, y),
      );
    }
    PEGS[peg.kind].draw(brush, x, y);
  }
}

/** A plank, as a striped board. */
export function paintPlank(brush: Brush, { high, low, radius }: Plank): void {
  const length = distanceBetween(low, high);
  const slope = Math.atan((low.y - high.y) / (low.x - high.x));
  turnedAt(brush, (high.x + low.x) / 2, (high.y + low.y) / 2, slope, () => {
    const trace = (): void =>
      brush.roundRect(-length / 2 - radius, -radius, length + 2 * radius, 2 * radius, radius);
    cutOut(brush, PAPER.gold, trace, 2);
    strokeTraced(brush, PAPER.ink, 1, trace);
    fillTraced(brush, PAPER.ink, () => {
      const nails = Math.ceil(length / 36);
      for (let nail = 0; nail <= nails; nail++)
        traceDisc(brush, length * (nail / nails - 0.5), 0, 1.1);
    });
  });
}

function pegSprite(kind: PegKind, paintFace: (brush: Brush, radius: number) => void): Sprite {
  const { radius } = PEG_KINDS[kind];
  return new Sprite({ width: 2 * radius + 14, height: 2 * radius + 14 }, (brush) => {
    cutOut(brush, PAPER.cream, () => traceDisc(brush, 0, 0, radius), 2);
    paintFace(brush, radius);
  });
}
