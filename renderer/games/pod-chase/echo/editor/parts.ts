import type { PodKind } from '../../../../../shared/games/pod-chase/echo/level';
import { msg } from '../../../../../shared/text/translate';
import { withoutPiece, FLOOR_SIGN, pieceOn, type Cell, type Piece } from './board';

/** Something that the author can put on a square: ground, by its sign, or a piece. */
export type Part = { readonly name: string; readonly meaning: string; readonly key?: string } & (
  | { readonly ground: string }
  | { readonly piece: Exclude<Piece, 'pod'> }
  | { readonly piece: 'pod'; readonly kind: PodKind }
);

/** Bare floor, which is in hand at first. */
export const FLOOR: Part = {
  ground: FLOOR_SIGN,
  key: 'F',
  name: msg('Floor'),
  meaning: msg('Selves walk on floor.'),
};

/** The kinds of ground that work by themselves. */
export const GROUND: readonly Part[] = [
  FLOOR,
  { ground: '#', key: 'W', name: msg('Wall'), meaning: msg('Nothing passes a wall.') },
  { ground: ':', key: 'G', name: msg('Gap'), meaning: msg('Only pods can cross a gap.') },
  { ground: '~', key: 'I', name: msg('Ice'), meaning: msg('Ice breaks when it is left empty.') },
  {
    ground: '%',
    key: 'M',
    name: msg('Fog'),
    meaning: msg('Fog can be entered when an echo stands near it.'),
  },
  {
    ground: 'h',
    key: 'H',
    name: msg('Hourglass'),
    meaning: msg('No pod moves while a self is on an hourglass.'),
  },
];

const PLATE = msg('A self or a crate on a plate works the gates and shutters of its letter.');
const GATE = msg('A gate is open while its plate is held.');
const SHUTTER = msg('A shutter is closed while its plate is held.');

/** The plates, and what they work. */
export const CIRCUITS: readonly Part[] = [
  { ground: 'a', key: 'A', name: msg('Plate A'), meaning: PLATE },
  { ground: 'A', key: 'Shift+A', name: msg('Gate A'), meaning: GATE },
  { ground: 'X', key: 'X', name: msg('Shutter A'), meaning: SHUTTER },
  { ground: 'b', key: 'B', name: msg('Plate B'), meaning: PLATE },
  { ground: 'B', key: 'Shift+B', name: msg('Gate B'), meaning: GATE },
  { ground: 'Y', key: 'Y', name: msg('Shutter B'), meaning: SHUTTER },
];

/** The start, and what can be pushed. */
export const PIECES: readonly Part[] = [
  { piece: 'start', key: 'S', name: msg('Start'), meaning: msg('Every self begins on the start.') },
  { piece: 'crate', key: 'C', name: msg('Crate'), meaning: msg('Solid selves can push a crate.') },
  {
    piece: 'stone',
    key: 'O',
    name: msg('Stone'),
    meaning: msg('A stone stays where the last loop left it.'),
  },
];

/** The kinds of pod. */
export const PODS: readonly Part[] = [
  {
    piece: 'pod',
    kind: 'plain',
    key: '1',
    name: msg('Pod'),
    meaning: msg('Catch every pod in one loop to win.'),
  },
  {
    piece: 'pod',
    kind: 'twin',
    key: '2',
    name: msg('Twin pod'),
    meaning: msg('All twins must be caught in one turn.'),
  },
  {
    piece: 'pod',
    kind: 'shy',
    key: '3',
    name: msg('Shy pod'),
    meaning: msg('A shy pod darts away from a step.'),
  },
  {
    piece: 'pod',
    kind: 'heavy',
    key: '4',
    name: msg('Heavy pod'),
    meaning: msg('A heavy pod takes two selves on its square.'),
  },
  {
    piece: 'pod',
    kind: 'numbered',
    key: '5',
    name: msg('Numbered pod'),
    meaning: msg('Numbered pods are caught in order.'),
  },
];

const PARTS = [...PODS, ...PIECES, ...GROUND, ...CIRCUITS];

/** The parts that make up a square: what stands on it, if anything does, and then its ground. */
export function partsOf(cell: Cell): Part[] {
  return PARTS.filter((part) => {
    if ('ground' in part) return part.ground === withoutPiece(cell).sign;
    return part.piece === 'pod' ? part.kind === cell.pod?.kind : part.piece === pieceOn(cell);
  });
}
