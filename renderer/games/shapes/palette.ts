import type { Ink } from '../../../shared/games/shapes/level';
import type { ShapeKind } from '../../../shared/shapes/shape';

/** The flat colours of the shapes. */
export const INKS: Readonly<Record<Ink, string>> = {
  red: '#ff5d47',
  yellow: '#ffc632',
  green: '#2fd0a0',
  blue: '#4db2ff',
  pink: '#ff94c2',
  white: '#fbf3e0',
};

/** Each kind's colour in the studio. */
export const INK_OF_KIND: Readonly<Record<ShapeKind, Ink>> = {
  square: 'green',
  rectangle: 'blue',
  circle: 'red',
  triangle: 'yellow',
  pie: 'pink',
};

/** The darkest colour, for edges and labels. */
export const NAVY = '#0c1f45';

/** Lines and lettering on a blueprint. */
export const CHALK = '#eef5ff';

/** A kind of paper. */
export interface Paper {
  readonly middle: string;
  readonly edge: string;
  /** The colour of everything that is printed on it. */
  readonly print: string;
}

/** Fit is drawn on a blueprint. */
export const BLUEPRINT: Paper = { middle: '#1c4f9f', edge: '#102f6b', print: '#cfe4ff' };

/** The studio is drawn on graph paper. */
export const GRAPH_PAPER: Paper = { middle: '#fdf8ec', edge: '#eee1c5', print: '#27508f' };
