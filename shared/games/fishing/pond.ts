import { contains, type Point, type Rect } from '../../engine/geometry';
import { msg } from '../../text/translate';

/** The whole picture: sky, water and banks. */
export const FIELD: Rect = { x: 0, y: 0, width: 1040, height: 600 };

/** The water. */
export const POND: Rect = { x: 12, y: 260, width: 1016, height: 328 };

/** The length of an empty line. */
export const LINE_LENGTH = 300;

/** A layer of the water, from one height on the field down to another. */
export interface Depth {
  readonly name: string;
  readonly top: number;
  readonly bottom: number;
}

export const ANY_DEPTH: Depth = {
  // Translators: At any depth of the pond.
  name: msg('Anywhere'),
  top: POND.y,
  bottom: POND.y + POND.height,
};
// Translators: The top layer of the pond.
export const SHALLOWS: Depth = { name: msg('Shallows'), top: ANY_DEPTH.top, bottom: 372 };
// Translators: The middle layer of the pond.
export const MIDWATER: Depth = { name: msg('Midwater'), top: SHALLOWS.bottom, bottom: 456 };
// Translators: A noun: the bottom layer of the pond.
export const DEEP: Depth = { name: msg('Deep'), top: MIDWATER.bottom, bottom: ANY_DEPTH.bottom };

/** Whether a height on the field lies in a layer. */
export function isAtDepth({ top, bottom }: Depth, y: number): boolean {
  return y >= top && y <= bottom;
}

/** A decoration that is large enough to hide a fish. */
export interface Decoration extends Rect {
  readonly name: 'rocks' | 'wreck' | 'weed';
}

export const ROCKS: Decoration = { name: 'rocks', x: 116, y: 482, width: 124, height: 106 };
export const WRECK: Decoration = { name: 'wreck', x: 450, y: 482, width: 210, height: 106 };
export const WEED: Decoration = { name: 'weed', x: 840, y: 424, width: 110, height: 164 };

/** From left to right. */
export const DECORATIONS: readonly Decoration[] = [ROCKS, WRECK, WEED];

/** Whether a line can hang from a point: on the field, and out of the water. */
export function isDry(point: Point): boolean {
  return contains(FIELD, point) && !contains(POND, point);
}
