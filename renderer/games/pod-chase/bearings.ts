import type { Direction } from '../../../shared/games/pod-chase/pod';
import type { BoardSquare, Heading } from '../../../shared/games/pod-chase/square';

/** The points of the compass, as they are spoken. */
export const COMPASS: Readonly<Record<Heading | Direction, string>> = {
  N: 'north',
  S: 'south',
  E: 'east',
  W: 'west',
  NE: 'north-east',
  NW: 'north-west',
  SE: 'south-east',
  SW: 'south-west',
};

/** The way from the player to a square, in moves that they can count: "2 east, 1 north". */
export function wayTo(square: BoardSquare, player: BoardSquare): string {
  const [east, north] = [square.x - player.x, square.y - player.y];
  const legs = [
    east > 0 && `${east} east`,
    east < 0 && `${-east} west`,
    north > 0 && `${north} north`,
    north < 0 && `${-north} south`,
  ];
  return legs.filter(Boolean).join(', ') || 'on your square';
}

/** Some things in order of how many moves they are from the player. */
export function nearestFirst<Thing extends BoardSquare>(
  things: Iterable<Thing>,
  player: BoardSquare,
): Thing[] {
  const moves = ({ x, y }: Thing): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  return [...things].sort((one, other) => moves(one) - moves(other));
}
