import type { Point, Size } from '../../shared/engine/geometry';
import type { Brush } from './brush';

// The stage, a thumbnail and a video each need a sprite at a scale of their own.
const SCALES_KEPT = 3;

const scaleOfBrush = new WeakMap<Brush, number>();

/** Tells sprites how many pixels a field unit takes on a brush. */
export function setSpriteScale(brush: Brush, pixelsPerUnit: number): void {
  scaleOfBrush.set(brush, pixelsPerUnit);
}

/** A picture that is slow to paint (glows, gradients, patterns), painted once for each scale. */
export class Sprite {
  private readonly byScale = new Map<number, OffscreenCanvas>();

  /** `paint` draws around the origin, which is the sprite's centre, within `size` field units. */
  constructor(
    private readonly size: Size,
    private readonly paint: (brush: Brush) => void,
  ) {}

  /** Draws the sprite with its centre on a point, under the brush's transform and alpha. */
  draw(brush: Brush, x: number, y: number): void {
    const scale = scaleOfBrush.get(brush) ?? 1;
    const image = this.byScale.get(scale) ?? this.render(scale);
    const [width, height] = [image.width / scale, image.height / scale];
    brush.drawImage(image, x - width / 2, y - height / 2, width, height);
  }

  /** Draws only an upright strip of the sprite, with the strip's centre on the origin. */
  drawStrip(brush: Brush, middle: number, width: number): void {
    const scale = scaleOfBrush.get(brush) ?? 1;
    const image = this.byScale.get(scale) ?? this.render(scale);
    const [left, height] = [image.width / 2 + (middle - width / 2) * scale, image.height / scale];
    brush.drawImage(
      image,
      left,
      0,
      width * scale,
      image.height,
      -width / 2,
      -height / 2,
      width,
      height,
    );
  }

  /**
   * As {@link draw}, but on whole pixels: sharper and much quicker, for a picture that stands still
   * on a brush that is not turned.
   */
  stamp(brush: Brush, x: number, y: number): void {
    Sprite.stampEach(brush, [{ sprite: this, x, y }]);
  }

  /** Stamps many sprites, for a fraction of what it costs to stamp them one by one. */
  static stampEach(brush: Brush, stamps: readonly (Point & { readonly sprite: Sprite })[]): void {
    const scale = scaleOfBrush.get(brush) ?? 1;
    const { a: across, d: down, e: left, f: top } = brush.getTransform();
    brush.save();
    brush.resetTransform();
    for (const { sprite, x, y } of stamps) {
      const image = sprite.byScale.get(scale) ?? sprite.render(scale);
      const column = Math.round(left + x * across - image.width / 2);
      brush.drawImage(image, column, Math.round(top + y * down - image.height / 2));
    }
    brush.restore();
  }

  private render(scale: number): OffscreenCanvas {
    const [oldest] = this.byScale.keys();
    if (oldest !== undefined && this.byScale.size >= SCALES_KEPT) this.byScale.delete(oldest);
    const { width, height } = this.size;
    const image = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const brush = brushOf(image);
    brush.setTransform(scale, 0, 0, scale, image.width / 2, image.height / 2);
    setSpriteScale(brush, scale);
    this.paint(brush);
    this.byScale.set(scale, image);
    return image;
  }
}

/** Frees a canvas's pixels now. Left to the garbage collector, they pile up by tens of megabytes. */
export function discard(canvas: HTMLCanvasElement | OffscreenCanvas): void {
  canvas.width = 0;
}

/** A canvas's 2D context. An opaque one is quicker to put on screen. */
export function brushOf(canvas: HTMLCanvasElement | OffscreenCanvas, opaque = false): Brush {
  const source: { getContext(kind: '2d', settings: object): Brush | null } = canvas;
  const brush = source.getContext('2d', { alpha: !opaque });
  if (!brush) throw new Error('This window cannot draw on a canvas.');
  return brush;
}
