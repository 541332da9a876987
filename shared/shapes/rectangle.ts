import { Polygon } from './polygon';
import type { Placement } from './shape';

/** A box of any width and height. */
export class Rectangle extends Polygon {
  readonly kind = 'rectangle';
  readonly keepsProportions = false;
  readonly symmetry = 180;

  protected placed(placement: Placement): Rectangle {
    return new Rectangle(placement, placement.width, placement.height);
  }
}
