import { Polygon } from './polygon';
import type { Placement, Pose } from './shape';

/** Four equal sides. */
export class Square extends Polygon {
  readonly kind = 'square';
  readonly keepsProportions = true;
  readonly symmetry = 90;

  constructor(pose: Pose, side: number) {
    super(pose, side, side);
  }

  protected placed(placement: Placement): Square {
    return new Square(placement, placement.width);
  }
}
