import type { Size } from '../../shared/engine/geometry';
import type { Brush } from './brush';
import { brushOf, discard, setSpriteScale } from './sprite';

// Each is as large as the stage. One more lets a thumbnail or a video be drawn during play.
const PICTURES_KEPT = 2;

/** The pictures of all scenery, with the one that was drawn last at the end. */
let kept: { readonly scenery: Scenery; readonly image: OffscreenCanvas }[] = [];

/**
 * An opaque picture that covers a whole field, and is slow to paint: a sky or a landscape. Unlike a
 * sprite it is painted again when other scenery has been drawn since.
 */
export class Scenery {
  /** `paint` draws in field units. */
  constructor(
    private readonly field: Size,
    private readonly paint: (brush: Brush) => void,
  ) {}

  /** Covers the field, on a brush that is not turned. */
  draw(brush: Brush): void {
    const { a: across, d: down, e: left, f: top } = brush.getTransform();
    const pixels = (length: number): number => Math.max(1, Math.round(length));
    const image = this.imageOf(pixels(this.field.width * across), pixels(this.field.height * down));
    brush.save();
    brush.resetTransform();
    brush.drawImage(image, Math.round(left), Math.round(top));
    brush.restore();
  }

  private imageOf(width: number, height: number): OffscreenCanvas {
    const picture = kept.find(
      ({ scenery, image }) => scenery === this && image.width === width && image.height === height,
    ) ?? { scenery: this, image: this.render(width, height) };
    kept = [...kept.filter((other) => other !== picture), picture];
    for (const { image } of kept.splice(0, kept.length - PICTURES_KEPT)) discard(image);
    return picture.image;
  }

  private render(width: number, height: number): OffscreenCanvas {
    const image = new OffscreenCanvas(width, height);
    const brush = brushOf(image, true);
    brush.scale(width / this.field.width, height / this.field.height);
    setSpriteScale(brush, width / this.field.width);
    this.paint(brush);
    return image;
  }
}
