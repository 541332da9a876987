import type { Point } from '../../engine/geometry';
import { itemAt } from '../../engine/item-at';
import type { Shape } from '../../shapes/shape';
import { handleNear, type Handle } from './handles';

/** The most shapes that the studio holds. */
export const SHAPE_LIMIT = 500;

const HANDLE_REACH = 12;

/** The one collection that holds shapes of every kind, and knows which of them is selected. */
export class ShapeList {
  /** The list that the studio starts with. */
  static readonly EMPTY = new ShapeList([], null);

  private constructor(
    /** From the back to the front. */
    readonly all: readonly Shape[],
    readonly selected: number | null,
  ) {}

  /** The selected shape. */
  get current(): Shape | null {
    return this.selected === null ? null : itemAt(this.all, this.selected);
  }

  /** Whether there is no room for another shape. */
  get isFull(): boolean {
    return this.all.length >= SHAPE_LIMIT;
  }

  /** With a shape added in front, and selected. */
  add(shape: Shape): ShapeList {
    return new ShapeList([...this.all, shape], this.all.length);
  }

  /** With another shape in the place of the selected one. */
  replaceSelected(shape: Shape): ShapeList {
    if (this.selected === null) return this;
    return new ShapeList(this.all.with(this.selected, shape), this.selected);
  }

  /** Without the selected shape, and with nothing selected. */
  removeSelected(): ShapeList {
    if (this.selected === null) return this;
    return new ShapeList(this.all.toSpliced(this.selected, 1), null);
  }

  /** With the next shape selected; after the last, or after none, the first. */
  selectNext(): ShapeList {
    if (this.all.length === 0) return this;
    return new ShapeList(this.all, ((this.selected ?? -1) + 1) % this.all.length);
  }

  /** With the frontmost shape whose outline holds a point selected, or none if there is none. */
  selectAt(point: Point): ShapeList {
    const index = this.all.findLastIndex((shape) => shape.contains(point));
    return new ShapeList(this.all, index < 0 ? null : index);
  }

  /** The selected shape's knob or size handle at a point. */
  handleAt(point: Point): Handle | null {
    return this.current && handleNear(this.current, point, HANDLE_REACH);
  }
}
