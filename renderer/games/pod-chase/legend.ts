import { ORIGIN } from '../../../shared/engine/geometry';
import type { Outlook } from '../../../shared/games/pod-chase/outlook';
import { Pod } from '../../../shared/games/pod-chase/pod';
import { msg } from '../../../shared/text/translate';
import type { Brush, LegendEntry } from '../game-view';
import { INK } from './chart';
import { drawComet } from './comet';
import { drawBead, drawNextSquare } from './course';
import { drawCraft } from './craft';
import { drawArrow } from './hint';
import { drawRating } from './stars';

/** A legend's entry, whose picture is painted at a scale. */
export function entry(
  section: string,
  name: string,
  meaning: string,
  scale: number,
  paint: (brush: Brush) => void,
): LegendEntry {
  const draw = (brush: Brush): void => {
    brush.save();
    brush.scale(scale, scale);
    paint(brush);
    brush.restore();
  };
  return { section, name, meaning, draw };
}

function nextSquarePicture(outlook: Outlook): (brush: Brush) => void {
  return (brush) => {
    drawNextSquare(brush, ORIGIN, outlook, INK.light);
  };
}

/** The pieces, and the marks on a pod's course. */
export const LEGEND: readonly LegendEntry[] = [
  entry(
    // Translators: The pieces of a board game.
    msg('Pieces'),
    msg('You'),
    msg('You move one square each turn. Walk into a wall to wait.'),
    0.5,
    (brush) => {
      drawCraft(brush, ORIGIN);
    },
  ),
  entry(
    msg('Pieces'),
    msg('Pod'),
    msg('A pod moves before you do. It flies diagonally, so it stays on one colour of square.'),
    1,
    (brush) => {
      drawComet(brush, new Pod(0, 1, 'NE'), { x: 5.5, y: -5.5 }, 0.55);
    },
  ),
  entry(
    msg('A pod’s path'),
    msg('Catch it now'),
    msg('Move here now to catch the pod.'),
    0.6,
    nextSquarePicture('in-reach'),
  ),
  entry(
    msg('A pod’s path'),
    msg('Same colour'),
    msg('The pod goes here next. Your next step is on the same colour.'),
    1,
    nextSquarePicture('in-step'),
  ),
  entry(
    msg('A pod’s path'),
    msg('Other colour'),
    msg('The pod goes here next. Your next step is on the other colour.'),
    1,
    nextSquarePicture('out-of-step'),
  ),
  entry(
    msg('A pod’s path'),
    // Translators: A small mark on a pod’s path.
    msg('Dot'),
    msg('The pod will pass here later, and you could meet it. Aim for a dot.'),
    1,
    (brush) => {
      drawBead(brush, ORIGIN, INK.light);
    },
  ),
];

/** As {@link LEGEND}, with what only the puzzles have. */
export const PAR_LEGEND: readonly LegendEntry[] = [
  ...LEGEND,
  entry(
    msg('Puzzles'),
    msg('Stars'),
    msg('Par is the fewest turns that solve the puzzle. Finish at par to win three stars.'),
    1,
    (brush) => {
      drawRating(brush, ORIGIN, 9, 2);
    },
  ),
  entry(msg('Puzzles'), msg('Hint'), msg('The arrow shows a best next move.'), 0.8, (brush) => {
    brush.translate(-46, 0);
    drawArrow(brush, 68);
  }),
];
