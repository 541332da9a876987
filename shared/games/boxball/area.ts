import type { Rect } from '../../engine/geometry';

/** The playing area, which is the whole field. Its bottom edge is the floor. */
export const AREA: Rect = { x: 0, y: 0, width: 400, height: 400 };
