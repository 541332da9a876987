import { sameSquare, type BoardSquare } from '../square';
import { indexOf, tileAt, type EchoPod, type PodStage } from './stage';

/** How many squares an echo's light reaches into fog, along each axis. */
const LIGHT_SQUARES = 2;

/** The board between two turns. What it shows is what the next turn goes by. */
export interface PodWorld {
  /** Those still free. */
  readonly pods: readonly EchoPod[];
  /** Each self's square, the live one last. */
  readonly squares: readonly BoardSquare[];
  /** The ice that has given way, as places in the stage's `tiles`. */
  readonly broken: readonly number[];
}

/** Whether a self stands on a plate of a circuit. */
export function isPowered(stage: PodStage, { squares }: PodWorld, circuit: number): boolean {
  return squares.some((square) => {
    const tile = tileAt(stage, square);
    return tile.type === 'plate' && tile.circuit === circuit;
  });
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

/** Whether the live self can step onto a square. */
export function canEnter(stage: PodStage, world: PodWorld, square: BoardSquare): boolean {
  switch (tileAt(stage, square).type) {
    case 'rift':
      return false;
    case 'fog':
      return isLit(stage, world, square);
    case 'ice':
      return !world.broken.includes(indexOf(square));
    default:
      return !isSolid(stage, world, square);
  }
}

/** The ice that gives way when the selves move on to some squares: all that they leave empty. */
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
