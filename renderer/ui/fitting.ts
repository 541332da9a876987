import type { Size } from '../../shared/engine/geometry';

/** The style of a box of a field's shape, as large as fits the nearest size container. */
export function fitting({ width, height }: Size): { aspectRatio: number; width: string } {
  return { aspectRatio: width / height, width: `min(100cqw, ${(100 * width) / height}cqh)` };
}
