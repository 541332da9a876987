/** A context to draw on, already scaled to field units. */
export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
