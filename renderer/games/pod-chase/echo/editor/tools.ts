import { distanceBetween } from '../../../../../shared/engine/geometry';
import { itemAt } from '../../../../../shared/engine/item-at';
import { lerp } from '../../../../../shared/engine/maths';
import { SQUARE_UNITS } from '../../../../../shared/games/pod-chase/chart';
import type {
  EchoLevel,
  PodKind,
  PodTraits,
} from '../../../../../shared/games/pod-chase/echo/level';
import { ORDER_LIMIT } from '../../../../../shared/games/pod-chase/echo/level-format';
import { withChanges } from '../../../draft';
import type { Draft, Gesture } from '../../../level-editor';
import { CLOCKWISE, squareAt } from '../../editor/tools';
import {
  boardOf,
  FLOOR_SIGN,
  indexOfSquare,
  layoutOf,
  pieceOn,
  WALL_SIGN,
  withGround,
  withoutPiece,
  withPiece,
  type Board,
  type Cell,
} from './board';
import type { Part } from './parts';

const FLIGHTS = [null, ...CLOCKWISE];

/** What the author has in hand. */
export interface EchoUi {
  readonly part: Part;
}

/** An Echo level being edited. */
export type EchoDraft = Draft<EchoLevel, EchoUi>;

/** A draft that plays differently. Its par is no longer known, until the solver has found it. */
export function withPlay(draft: EchoDraft, changes: Partial<EchoLevel>): EchoDraft {
  const changed = withChanges(draft, changes);
  return changed === draft ? draft : withChanges(changed, { par: null });
}

/** What a gesture makes of a draft. Only solid selves can push, so a crate makes the level solid. */
export function drag(start: EchoDraft, gesture: Gesture): EchoDraft {
  const before = boardOf(start.level);
  const after = edited(before, start.ui.part, gesture);
  if (JSON.stringify(after) === JSON.stringify(before)) return start;
  const solid = start.level.solid || hasCrates(after);
  return withPlay(start, { ...layoutOf(renumbered(after)), solid });
}

/** Whether a board has anything to push. */
export function hasCrates(board: Board): boolean {
  return board.map(pieceOn).some((piece) => piece === 'crate' || piece === 'stone');
}

function edited(board: Board, part: Part, gesture: Gesture): Board {
  const path = placesAlong(gesture);
  const [from, to] = [indexOfSquare(squareAt(gesture.from)), indexOfSquare(squareAt(gesture.to))];
  const change = (places: readonly number[], edit: (cell: Cell) => Cell): Board =>
    board.map((cell, place) =>
      places.includes(place) && !isOnlyStart(board, place) ? edit(cell) : cell,
    );

  if (gesture.erases) return change(path, erased);
  if (pieceOn(itemAt(board, from))) {
    if (path.some((place) => place !== from)) return moved(board, from, to);
    // Until it is let go, a press on a piece may yet become a drag.
    if (!gesture.done) return board;
  }
  if ('ground' in part) return change(path, (cell) => withGround(cell, part.ground));
  if (part.piece === 'pod')
    return change([to], (cell) => withPiece(cell, 'pod', podOf(part.kind, cell.pod)));
  if (part.piece !== 'start') return change([to], (cell) => withPiece(cell, part.piece));
  return board.map((cell, place) => {
    if (place === to) return withPiece(cell, 'start');
    return pieceOn(cell) === 'start' ? withoutPiece(cell) : cell;
  });
}

// A quick pointer skips squares, so the way between its points is filled in.
function placesAlong({ path }: Gesture): number[] {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const steps = Math.ceil(distanceBetween(to, from) / SQUARE_UNITS) || 1;
    return Array.from({ length: steps }, (_, step) => {
      const share = (step + 1) / steps;
      return indexOfSquare(
        squareAt({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }),
      );
    });
  });
}

function isOnlyStart(board: Board, place: number): boolean {
  return board.every((cell, other) => (pieceOn(cell) === 'start') === (other === place));
}

// Each erasure takes the top thing away: a piece, then a fitting, then the floor itself.
function erased(cell: Cell): Cell {
  if (pieceOn(cell)) return withoutPiece(cell);
  return { sign: cell.sign === FLOOR_SIGN || cell.sign === WALL_SIGN ? WALL_SIGN : FLOOR_SIGN };
}

function moved(board: Board, from: number, to: number): Board {
  const [source, target] = [itemAt(board, from), itemAt(board, to)];
  const piece = pieceOn(source);
  if (!piece || pieceOn(target)) return board;
  return board.with(from, withoutPiece(source)).with(to, withPiece(target, piece, source.pod));
}

// A pod that is put on one of its own kind turns that one. A new numbered pod comes last.
function podOf(kind: PodKind, there: PodTraits | undefined): PodTraits {
  if (kind === 'shy') return { kind, direction: null, order: 0 };
  if (there?.kind !== kind) {
    return { kind, direction: there?.direction ?? null, order: kind === 'numbered' ? Infinity : 0 };
  }
  const next = (FLIGHTS.indexOf(there.direction) + 1) % FLIGHTS.length;
  return { ...there, direction: FLIGHTS[next] ?? null };
}

// The numbered pods keep their order, and count from 1 with no gap.
function renumbered(board: Board): Board {
  const orders = board.flatMap(({ pod }) => (pod?.kind === 'numbered' ? pod.order : []));
  const ranked = [...new Set(orders)].sort((one, other) => one - other);
  return board.map(({ sign, pod }) => {
    if (pod?.kind !== 'numbered') return { sign, pod };
    return { sign, pod: { ...pod, order: Math.min(ORDER_LIMIT, ranked.indexOf(pod.order) + 1) } };
  });
}
