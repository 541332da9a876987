import type { Dice } from '../../engine/dice';
import { hypot } from '../../engine/maths';
import type { Shape } from '../../shapes/shape';
import { moveTo, resizeTo, turnTo } from './edits';
import { FIELD } from './grid';

// The first outlines teach one thing at a time: moving, then resizing and turning by turns.
const FIRST_TURNED_AND_RESIZED = 5;
const FIRST_STRETCHED = 12;

const EDGE_MARGIN = 130;
const LEAST_DISTANCE = 130;
const LEAST_TURN_DEGREES = 25;
const MOST_TURN_DEGREES = 100;
const LARGE_SIDE = 140;

/** The piece for an outline that comes after `dealt` others: its shape, put out of true. */
export function dealPiece(outline: Shape, dealt: number, dice: Dice): Shape {
  const both = dealt >= FIRST_TURNED_AND_RESIZED;
  const turns = dealt > 0 && outline.symmetry > 0 && (both || dealt % 2 === 0);
  let piece = displaced(outline, dice);
  if (turns) piece = turned(piece, dice);
  if (both || (dealt > 0 && !turns)) piece = scaled(piece, dice);
  if (dealt >= FIRST_STRETCHED && !piece.keepsProportions) piece = stretched(piece, dice);
  return piece;
}

function displaced(shape: Shape, dice: Dice): Shape {
  for (;;) {
    const x = dice.whole(EDGE_MARGIN, FIELD.width - EDGE_MARGIN);
    const y = dice.whole(EDGE_MARGIN, FIELD.height - EDGE_MARGIN);
    if (hypot(x - shape.x, y - shape.y) >= LEAST_DISTANCE) return moveTo(shape, x, y);
  }
}

function turned(shape: Shape, dice: Dice): Shape {
  // Much past a third of its symmetry, a rectangle looks as if it should turn the other way.
  const most = Math.min(MOST_TURN_DEGREES, Math.round(shape.symmetry / 3));
  return turnTo(shape, shape.rotation + dice.pick([-1, 1]) * dice.whole(LEAST_TURN_DEGREES, most));
}

// Small shapes come larger and large ones smaller, so that every piece is easy to take hold of.
function scaled(shape: Shape, dice: Dice): Shape {
  const large = Math.max(shape.width, shape.height) > LARGE_SIDE;
  const factor = large ? dice.between(0.55, 0.72) : dice.between(1.4, 1.7);
  return resizeTo(shape, shape.width * factor, shape.height * factor);
}

function stretched(shape: Shape, dice: Dice): Shape {
  const factor = shape.width > shape.height ? dice.between(0.65, 0.8) : dice.between(1.25, 1.5);
  return resizeTo(shape, shape.width * factor, shape.height);
}
