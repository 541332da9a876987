import type { Direction } from '../../../shared/games/pod-chase/pod';
import type { BoardSquare, Heading } from '../../../shared/games/pod-chase/square';
import { msg, t } from '../../../shared/text/translate';

/** The points of the compass, as they are spoken. */
export const COMPASS: Readonly<Record<Heading | Direction, string>> = {
  // Translators: Spoken after “flying”, and in a list of open ways.
  N: msg('north'),
  // Translators: Spoken after “flying”, and in a list of open ways.
  S: msg('south'),
  // Translators: Spoken after “flying”, and in a list of open ways.
  E: msg('east'),
  // Translators: Spoken after “flying”, and in a list of open ways.
  W: msg('west'),
  // Translators: Spoken after “flying”, as are the other three.
  NE: msg('north-east'),
  NW: msg('north-west'),
  SE: msg('south-east'),
  SW: msg('south-west'),
};

/** The way from the player to a square, in moves that they can count: "2 east, 1 north". */
export function wayTo(square: BoardSquare, player: BoardSquare): string {
  const [east, north] = [square.x - player.x, square.y - player.y];
  const legs = [
    // Translators: So many squares to the east of the player.
    east > 0 && t('{count} east', { count: east }),
    // Translators: So many squares to the west of the player.
    east < 0 && t('{count} west', { count: -east }),
    // Translators: So many squares to the north of the player.
    north > 0 && t('{count} north', { count: north }),
    // Translators: So many squares to the south of the player.
    north < 0 && t('{count} south', { count: -north }),
  ];
  // Translators: Takes the place of a {way} such as “2 east, 1 north”.
  return legs.filter(Boolean).join(', ') || t('on your square');
}

/** Some things in order of how many moves they are from the player. */
export function nearestFirst<Thing extends BoardSquare>(
  things: Iterable<Thing>,
  player: BoardSquare,
): Thing[] {
  const moves = ({ x, y }: Thing): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  return [...things].sort((one, other) => moves(one) - moves(other));
}
