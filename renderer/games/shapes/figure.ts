import type { Shape } from '../../../shared/shapes/shape';
import type { Brush } from '../game-view';
import { NAVY } from './palette';

/** The thickness of the dark edge around a shape. */
export const EDGE_UNITS = 2.5;

/** Fills a shape in one colour. */
export function fillShape(brush: Brush, shape: Shape, colour: string): void {
  brush.beginPath();
  shape.trace(brush);
  brush.fillStyle = colour;
  brush.fill();
}

/** Draws a shape's outline. */
export function strokeShape(brush: Brush, shape: Shape, colour: string, thickness: number): void {
  brush.beginPath();
  shape.trace(brush);
  brush.lineJoin = 'round';
  brush.lineWidth = thickness;
  brush.strokeStyle = colour;
  brush.stroke();
}

/** Draws a shape in flat colour, with a dark edge that parts it from others of that colour. */
export function paintShape(brush: Brush, shape: Shape, colour: string): void {
  fillShape(brush, shape, colour);
  strokeShape(brush, shape, NAVY, EDGE_UNITS);
}

/** Shades a shape with diagonal lines, as a section is shaded in a technical drawing. */
export function hatchShape(brush: Brush, shape: Shape, colour: string): void {
  const { x, y, width, height } = shape.bounds();
  brush.save();
  brush.beginPath();
  shape.trace(brush);
  brush.clip();
  brush.beginPath();
  for (let along = 0; along < width + height; along += 10) {
    brush.moveTo(x + along, y);
    brush.lineTo(x + along - height, y + height);
  }
  brush.lineWidth = 1.5;
  brush.strokeStyle = colour;
  brush.stroke();
  brush.restore();
}

/** A shape whose box is larger by some units on every side. */
export function swollen(shape: Shape, units: number): Shape {
  return shape.with({ width: shape.width + 2 * units, height: shape.height + 2 * units });
}
