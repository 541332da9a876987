import type { Point, Rect, Size } from '../../engine/geometry';
import { sin } from '../../engine/maths';
import { boxOf, type GridSquare } from './grid';
import type { Power } from './power';

/** For each kind of brick: the hits that break it, its points, and whether a fireball melts it. */
export const BRICK_KINDS = {
  glass: { hits: 1, points: 10 },
  tough: { hits: 2, points: 20 },
  armoured: { hits: 3, points: 40 },
  steel: { hits: Infinity, points: 0 },
  explosive: { hits: 1, points: 20 },
  moving: { hits: 1, points: 30 },
  hidden: { hits: 2, points: 30 },
  shielded: { hits: 1, points: 40 },
  gift: { hits: 1, points: 10 },
  gem: { hits: 1, points: 100 },
  key: { hits: 1, points: 50 },
  gate: { hits: Infinity, points: 0 },
  fortified: { hits: 4, points: 60 },
  healing: { hits: 3, points: 60 },
  growing: { hits: 1, points: 20 },
  ice: { hits: Infinity, points: 20, melts: true },
  chaotic: { hits: Infinity, points: 20, melts: true },
} as const;

export type BrickKind = keyof typeof BRICK_KINDS;

/** The colours of bricks. Events name one by its place here. */
export const TINTS = [
  'red',
  'orange',
  'yellow',
  'green',
  'cyan',
  'blue',
  'violet',
  'pink',
  'white',
] as const;

export type Tint = (typeof TINTS)[number];

/** How a moving brick swings about the place where its level puts it, in field units. */
export interface Swing {
  /** From that place to the middle of the swing. */
  readonly middle: number;
  /** From the middle to either end; negative to set off leftwards. */
  readonly reach: number;
}

/** What a brick may be made to drop: one power-up, or any by chance. */
export type Drop = Power | 'any';

/** What makes a brick, besides its place. */
export interface BrickSpec {
  readonly kind: BrickKind;
  readonly tint: Tint;
  /** The hits that it has taken. */
  readonly damage?: number;
  /** The level's clock when its damage last changed. */
  readonly changedAt?: number;
  readonly drop?: Drop | null;
}

/** Whether a brick can be broken, and so must be. */
export function isBreakable({ kind }: BrickSpec): boolean {
  return BRICK_KINDS[kind].hits !== Infinity;
}

/** Whether one more hit breaks a brick. */
export function isFrail({ kind, damage = 0 }: BrickSpec): boolean {
  return damage + 1 >= BRICK_KINDS[kind].hits;
}

const SWING_TOP_UNITS_PER_FRAME = 1.5;

/** One brick on its square. `x` and `y` are its top left corner. */
export class Brick implements Rect, GridSquare, BrickSpec {
  readonly column: number;
  readonly row: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly kind: BrickKind;
  readonly tint: Tint;
  readonly damage: number;
  readonly drop: Drop | null;

  constructor(
    square: GridSquare,
    cell: Size,
    spec: BrickSpec,
    readonly swing: Swing | null,
  ) {
    const box = boxOf(square, cell);
    this.column = square.column;
    this.row = square.row;
    this.x = box.x;
    this.y = box.y;
    this.width = box.width;
    this.height = box.height;
    this.kind = spec.kind;
    this.tint = spec.tint;
    this.damage = spec.damage ?? 0;
    this.drop = spec.drop ?? null;
  }

  /** Whether a fireball breaks it. */
  get burns(): boolean {
    return isBreakable(this) || 'melts' in BRICK_KINDS[this.kind];
  }

  /** Whether it shrugs off a hit on the face that looks towards `normal`. */
  resists(normal: Point): boolean {
    return !isBreakable(this) || (this.kind === 'shielded' && normal.y > Math.abs(normal.x));
  }

  /** This brick after a hit that did not break it. */
  cracked(clock: number): BrickSpec {
    return this.withDamage(this.damage + 1, clock);
  }

  /** This brick with one hit mended. */
  healed(clock: number): BrickSpec {
    return this.withDamage(this.damage - 1, clock);
  }

  /** This brick made into another kind. */
  recast(kind: BrickKind): BrickSpec {
    return { kind, tint: this.tint, drop: this.drop };
  }

  /** Its left edge when its level is `clock` frames old. */
  leftAt(clock: number): number {
    if (!this.swing) return this.x;
    const { middle, reach } = this.swing;
    return this.x + middle + Math.abs(reach) * sin((clock * SWING_TOP_UNITS_PER_FRAME) / reach);
  }

  /** Its outline at that time. */
  boxAt(clock: number): Rect {
    const { y, width, height } = this;
    return this.swing ? { x: this.leftAt(clock), y, width, height } : this;
  }

  /** Its centre at that time. */
  centreAt(clock: number): Point {
    return { x: this.leftAt(clock) + this.width / 2, y: this.y + this.height / 2 };
  }

  private withDamage(damage: number, changedAt: number): BrickSpec {
    const { kind, tint, drop } = this;
    return { kind, tint, damage, changedAt, drop };
  }
}
