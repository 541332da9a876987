import { sameSquare, type BoardSquare } from '../square';
import { indexOf, tileAt, type Crate, type EchoPod, type PodStage } from './stage';

/** How many squares an echo's light reaches into fog, along each axis. */
export const LIGHT_SQUARES = 2;

/**
 * What went wrong: an echo met a closed gate or shutter, ice that has gone, or a crate that it
 * cannot push; or a self did not get out of the way of a crate or of an older self.
 */
export type ParadoxCause = 'gate' | 'ice' | 'stuck-crate' | 'hit-by-crate' | 'hit-by-echo';

/** A past that cannot happen, on the square that a self could not enter or had to share. */
export interface Paradox extends BoardSquare {
  /** The self that it happened to. The first has index 0. */
  readonly self: number;
  readonly cause: ParadoxCause;
}

/** The board between two turns. What it shows is what the next turn goes by. */
export interface PodWorld {
  /** Those still free. */
  readonly pods: readonly EchoPod[];
  /** Each self's square, the live one last. */
  readonly squares: readonly BoardSquare[];
  /** The ice that has given way, as places in the stage's `tiles`. */
  readonly broken: readonly number[];
  /** Stones too. */
  readonly crates: readonly Crate[];
  readonly paradox: Paradox | null;
}

/** Whether a self or a crate is on a plate of a circuit. */
function isPowered(stage: PodStage, { squares, crates }: PodWorld, circuit: number): boolean {
  const isOnPlate = (square: BoardSquare): boolean => {
    const tile = tileAt(stage, square);
    return tile.type === 'plate' && tile.circuit === circuit;
  };
  return squares.some(isOnPlate) || crates.some(isOnPlate);
}

/** Whether a self stands on an hourglass, which holds every pod still. */
export function isTimeStopped(stage: PodStage, { squares }: PodWorld): boolean {
  return squares.some((square) => tileAt(stage, square).type === 'hourglass');
}

/** Whether a square stops selves, pods and nets alike. */
export function isSolid(stage: PodStage, world: PodWorld, square: BoardSquare): boolean {
  const tile = tileAt(stage, square);
  if (tile.type === 'gate') return !isPowered(stage, world, tile.circuit);
  if (tile.type === 'shutter') return isPowered(stage, world, tile.circuit);
  return tile.type === 'wall';
}

/** Whether an echo that is clear of the fog stands near a square. */
export function isLit(stage: PodStage, { squares }: PodWorld, { x, y }: BoardSquare): boolean {
  return squares
    .slice(0, -1)
    .filter((echo) => tileAt(stage, echo).type !== 'fog')
    .some((echo) => Math.max(Math.abs(echo.x - x), Math.abs(echo.y - y)) <= LIGHT_SQUARES);
}

/** Whether a square has ground to stand on, and is not closed. */
export function isOpen(stage: PodStage, world: PodWorld, square: BoardSquare): boolean {
  if (tileAt(stage, square).type === 'rift' || isSolid(stage, world, square)) return false;
  return !world.broken.includes(indexOf(square));
}

/** Whether the ground lets the live self step onto a square. */
export function canEnter(stage: PodStage, world: PodWorld, square: BoardSquare): boolean {
  const isFoggy = tileAt(stage, square).type === 'fog';
  return isFoggy ? isLit(stage, world, square) : isOpen(stage, world, square);
}

/** The ice that gives way when selves and crates move on to some squares: all that they leave empty. */
export function iceLeft(
  stage: PodStage,
  world: PodWorld,
  squares: readonly BoardSquare[],
): BoardSquare[] {
  return world.squares.filter(
    (left, self) =>
      tileAt(stage, left).type === 'ice' &&
      !world.broken.includes(indexOf(left)) &&
      ![...squares, ...world.squares.slice(0, self)].some((other) => sameSquare(other, left)),
  );
}
