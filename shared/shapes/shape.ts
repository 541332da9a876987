import type { Point, Rect, Size } from '../engine/geometry';
import { cos, DEGREE, sin } from '../engine/maths';
import type { Pen } from './pen';

/** The five kinds of shape. */
export type ShapeKind = 'square' | 'rectangle' | 'circle' | 'triangle' | 'pie';

/** A position for a shape's centre, and its turn about that centre. */
export interface Pose extends Point {
  /** Degrees, clockwise on screen. Upright if left out. */
  readonly rotation?: number;
}

/** Where a shape is, how it is turned, and its size before turning. */
export interface Placement extends Required<Pose>, Size {}

/** Turning is not exact, and a point that lies on an outline must still count as inside. */
export const EDGE_TOLERANCE = 1e-6;

/**
 * An immutable figure at any position, rotation and size. Each kind describes itself in its own
 * frame, upright around the origin; this class carries points between that frame and the field.
 */
export abstract class Shape implements Placement {
  abstract readonly kind: ShapeKind;
  /** Whether its width and height are always equal. */
  abstract readonly keepsProportions: boolean;
  /** The smallest turn, in degrees, after which it looks the same; 0 if any turn will do. */
  abstract readonly symmetry: number;

  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  private readonly cosine: number;
  private readonly sine: number;

  protected constructor(
    { x, y, rotation = 0 }: Pose,
    readonly width: number,
    readonly height: number,
  ) {
    this.x = x;
    this.y = y;
    this.rotation = rotation;
    this.cosine = rotation === 0 ? 1 : cos(rotation * DEGREE);
    this.sine = rotation === 0 ? 0 : sin(rotation * DEGREE);
  }

  /** Adds its outline to the pen's path, as one closed figure that runs clockwise. */
  abstract trace(pen: Pen): void;

  /** The smallest upright rectangle around its outline. */
  abstract bounds(): Rect;

  /** Whether a point of its own frame lies inside or on its outline. */
  protected abstract containsLocal(point: Point): boolean;

  /** A shape of this kind. One that keeps its proportions takes its size from `width`. */
  protected abstract placed(placement: Placement): Shape;

  /** Whether a point lies inside or on its true outline. */
  contains(point: Point): boolean {
    return this.containsLocal(this.toLocal(point));
  }

  /** This shape, moved, turned or resized. */
  with(changes: Partial<Placement>): Shape {
    const { x = this.x, y = this.y, rotation = this.rotation, height = this.height } = changes;
    const { width = this.keepsProportions ? height : this.width } = changes;
    return this.placed({ x, y, rotation, width, height });
  }

  /** A point of the field, as seen from its own frame. */
  toLocal({ x, y }: Point): Point {
    const right = x - this.x;
    const down = y - this.y;
    return { x: right * this.cosine + down * this.sine, y: down * this.cosine - right * this.sine };
  }

  /** Where a point of its own frame lies on the field. */
  toField({ x, y }: Point): Point {
    return {
      x: this.x + x * this.cosine - y * this.sine,
      y: this.y + x * this.sine + y * this.cosine,
    };
  }
}
