import { Dice } from '../../../shared/engine/dice';
import { TAU } from '../../../shared/engine/maths';
import {
  PEG_KINDS,
  type Obstacle,
  type PegKind,
  type Plank,
} from '../../../shared/games/boxball/obstacles';
import { Sprite } from '../../drawing/sprite';
import type { Brush } from '../game-view';
import { at, cutOut, disc, fill, PAPER, polygon, segment, star, stroke } from './paper';

/** Each kind of peg, about the origin. */
export const PEGS: Readonly<Record<PegKind, Sprite>> = {
  pin: pegSprite('pin', (brush, radius) => {
    fill(brush, PAPER.teal, () => disc(brush, 0, 0, radius - 1.4));
    fill(brush, PAPER.cream, () => disc(brush, 0, 0, 1.5));
  }),
  coconut: pegSprite('coconut', (brush, radius) => {
    fill(brush, PAPER.darkWood, () => disc(brush, 0, 0, radius - 1.4));
    stroke(brush, '#b9713a', 0.9, () => {
      const dice = new Dice(2);
      for (let fibre = 0; fibre < 34; fibre++) {
        const [angle, from] = [dice.between(-0.4, 4), dice.between(5, 10)];
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        segment(brush, dx * from, dy * from, dx * (from + 3), dy * (from + 3));
      }
    });
    fill(brush, PAPER.ink, () => {
      disc(brush, -1, -7, 1.8);
      disc(brush, 5, -5.5, 1.8);
      disc(brush, 1, -1.5, 1.8);
    });
  }),
  drum: pegSprite('drum', (brush, radius) => {
    fill(brush, PAPER.blue, () => disc(brush, 0, 0, radius - 1.4));
    for (let lug = 0; lug < 12; lug++) {
      at(brush, 0, 0, (lug * TAU) / 12, () => {
        fill(brush, PAPER.gold, () => polygon(brush, [0, 1.5 - radius], [4, -15], [-4, -15]));
      });
    }
    cutOut(brush, PAPER.cream, () => disc(brush, 0, 0, 16), 0.6);
    fill(brush, PAPER.blue, () => star(brush, 0, 0.6, 10));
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
    stroke(brush, PAPER.darkWood, 3, trace);
    stroke(brush, PAPER.paleWood, 1.4, trace);
  }
}

/** The pegs that move, at a moment measured in frames. */
export function drawMovingPegs(brush: Brush, obstacles: readonly Obstacle[], frame: number): void {
  for (const peg of obstacles) {
    if (peg.kind === 'plank' || !peg.orbit) continue;
    const { x, y } = peg.centreAt(frame);
    if (peg.orbit.radiusY > 0) {
      stroke(brush, PAPER.wood, 1.2, () => segment(brush, peg.anchor.x, peg.anchor.y, x, y));
    }
    PEGS[peg.kind].draw(brush, x, y);
  }
}

/** A plank, as a striped board. */
export function paintPlank(brush: Brush, { high, low, radius }: Plank): void {
  const length = Math.hypot(low.x - high.x, low.y - high.y);
  const slope = Math.atan((low.y - high.y) / (low.x - high.x));
  at(brush, (high.x + low.x) / 2, (high.y + low.y) / 2, slope, () => {
    const trace = (): void =>
      brush.roundRect(-length / 2 - radius, -radius, length + 2 * radius, 2 * radius, radius);
    cutOut(brush, PAPER.gold, trace, 2);
    stroke(brush, PAPER.ink, 1, trace);
    fill(brush, PAPER.ink, () => {
      const nails = Math.ceil(length / 36);
      for (let nail = 0; nail <= nails; nail++) disc(brush, length * (nail / nails - 0.5), 0, 1.1);
    });
  });
}

function pegSprite(kind: PegKind, paintFace: (brush: Brush, radius: number) => void): Sprite {
  const { radius } = PEG_KINDS[kind];
  return new Sprite({ width: 2 * radius + 14, height: 2 * radius + 14 }, (brush) => {
    cutOut(brush, PAPER.cream, () => disc(brush, 0, 0, radius), 2);
    paintFace(brush, radius);
  });
}
