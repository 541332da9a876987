import type { Rect } from '../../engine/geometry';
import { problemAt, type LevelFormat, type Problem } from '../../engine/level';
import {
  readChildren,
  readChoice,
  readNumber,
  withAttributes,
  type LevelElement,
  type LevelNode,
} from '../../engine/level-element';
import { THREE_QUARTERS_DEGREES } from '../../shapes/pie';
import { t } from '../../text/translate';
import { DRAWINGS, SAMPLE } from './drawings';
import type { FitState } from './fit';
import { FIELD } from './grid';
import {
  INK_NAMES,
  MOST_PIECES,
  pieceOf,
  RANGES,
  shapeOf,
  type FitLevel,
  type PieceSpec,
} from './level';
import { KINDS } from './record';

// Any smaller, and a piece is hidden by its own handles.
const SMALLEST_HANDY_SIDE = 36;

/** A level is `<piece>`s, from the back to the front. */
export const FIT_LEVELS: LevelFormat<FitLevel, FitState> = {
  sample: SAMPLE,
  blank: { name: 'New sheet', author: '', pieces: [] },
  builtIn: DRAWINGS,
  read: (element, credits) => ({
    ...credits,
    pieces: readChildren(element, 'piece', MOST_PIECES).map(readPiece),
  }),
  write: ({ pieces }) => ({ piece: pieces.map(writePiece) }),
  errors: ({ pieces }) =>
    pieces.length === 0 ? [{ message: t('There are no pieces to fit.'), places: [] }] : [],
  warnings,
  essence: ({ pieces }) => pieces.map((piece) => JSON.stringify(writeShape(piece))),
  isCleared: ({ tally }) => tally.misses === 0,
};

function readPiece(element: LevelElement): PieceSpec {
  const width = readNumber(element, 'width', RANGES.side);
  const piece = {
    kind: readChoice(element, 'kind', KINDS),
    ink: readChoice(element, 'ink', INK_NAMES),
    x: readNumber(element, 'x', RANGES.place),
    y: readNumber(element, 'y', RANGES.place),
    rotation: readNumber(element, 'rotation', RANGES.rotation, 0),
    width,
    height: readNumber(element, 'height', RANGES.side, width),
  };
  if (piece.height !== width && shapeOf(piece).keepsProportions) {
    throw element.fault(
      t('A piece of the kind "{kind}" must be as high as it is wide.', { kind: piece.kind }),
    );
  }
  if (piece.kind !== 'pie') return piece;
  return { ...piece, sweep: readNumber(element, 'sweep', RANGES.sweep, THREE_QUARTERS_DEGREES) };
}

function writePiece(piece: PieceSpec): LevelNode {
  return { ...writeShape(piece), ...withAttributes({ ink: piece.ink }) };
}

function writeShape(piece: PieceSpec): LevelNode {
  const { kind, x, y, rotation, width, height, sweep } = pieceOf(piece.ink, shapeOf(piece));
  return withAttributes({ kind, x, y, rotation, width, height, sweep });
}

function warnings({ pieces }: FitLevel): Problem[] {
  const shapes = pieces.map(shapeOf);
  const tiny = shapes.filter(({ width, height }) => Math.min(width, height) < SMALLEST_HANDY_SIDE);
  const overhangs = ({ x, y, width, height }: Rect): boolean =>
    x < 0 || y < 0 || x + width > FIELD.width || y + height > FIELD.height;
  return [
    ...problemAt(
      shapes.map((shape) => shape.bounds()).filter(overhangs),
      t('A piece runs off the sheet.'),
    ),
    ...problemAt(
      tiny.map((shape) => shape.bounds()),
      t('A piece this small is fiddly to fit.'),
    ),
  ];
}
