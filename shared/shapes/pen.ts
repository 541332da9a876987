/** What a shape needs in order to trace its outline. A canvas context is one, as is a `Path2D`. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Clockwise on screen, in radians from the positive x axis. */
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  closePath(): void;
}
