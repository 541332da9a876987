import { Polygon } from './polygon';
import type { Placement, Pose } from './shape';

/** A box of any width and height. */
export class Rectangle extends Polygon {
  readonly kind = 'rectangle';
  readonly keepsProportions = false;
  readonly symmetry = 180;

  constructor(pose: Pose, width: number, height: number) {
    super(pose, width, height);
  }

  protected placed(placement: Placement): Rectangle {
    return new Rectangle(placement, placement.width, placement.height);
  }
}
