import type { Point } from '../../engine/geometry';
import { COLUMNS, ROWS, sameSquare, type BoardSquare } from './square';

/** The four diagonals. */
export const DIRECTIONS = ['NE', 'NW', 'SE', 'SW'] as const;

/** The way that a pod is going. */
export type Direction = (typeof DIRECTIONS)[number];

/** How far each direction goes along each axis in a turn. */
export const DRIFTS: Readonly<Record<Direction, Point>> = {
  NE: { x: 1, y: 1 },
  NW: { x: -1, y: 1 },
  SE: { x: 1, y: -1 },
  SW: { x: -1, y: -1 },
};

/** A pod: it flies along diagonals and bounces off the walls. */
export class Pod implements BoardSquare {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly direction: Direction,
    /** How many turns it has flown. */
    readonly age = 0,
  ) {}

  /** This pod a turn later. Whatever part of its direction would leave the board flips first. */
  move(): Pod {
    const drift = DRIFTS[this.direction];
    const east = keptInside(this.x, drift.x, COLUMNS);
    const north = keptInside(this.y, drift.y, ROWS);
    return new Pod(this.x + east, this.y + north, directionOf(east, north), this.age + 1);
  }

  /** Where it will be after each of the next turns. */
  course(turns: number): Pod[] {
    const course: Pod[] = [];
    while (course.length < turns) course.push((course.at(-1) ?? this).move());
    return course;
  }

  /** Pods are equal when their squares are. */
  equals(other: BoardSquare): boolean {
    return sameSquare(this, other);
  }
}

function keptInside(place: number, drift: number, size: number): number {
  return place + drift < 0 || place + drift >= size ? -drift : drift;
}

function directionOf(east: number, north: number): Direction {
  if (north > 0) return east > 0 ? 'NE' : 'NW';
  return east > 0 ? 'SE' : 'SW';
}
