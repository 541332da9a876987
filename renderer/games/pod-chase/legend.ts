import { ORIGIN } from '../../../shared/engine/geometry';
import type { Outlook } from '../../../shared/games/pod-chase/outlook';
import { Pod } from '../../../shared/games/pod-chase/pod';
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

function ring(outlook: Outlook): (brush: Brush) => void {
  return (brush) => {
    drawNextSquare(brush, ORIGIN, outlook, INK.light);
  };
}

/** The pieces, and the marks on a pod's course. */
export const LEGEND: readonly LegendEntry[] = [
  entry('Pieces', 'You', 'One square a turn. Walk into a wall to wait.', 0.5, (brush) => {
    drawCraft(brush, ORIGIN);
  }),
  entry('Pieces', 'Pod', 'Moves first, diagonally, and keeps to one shade.', 1, (brush) => {
    drawComet(brush, new Pod(0, 1, 'NE'), { x: 5.5, y: -5.5 }, 0.55);
  }),
  entry('Course', 'In reach', 'Move here now to catch it.', 0.6, ring('in-reach')),
  entry(
    'Course',
    'In step',
    'Its next square. Your next step is on this shade.',
    1,
    ring('in-step'),
  ),
  entry('Course', 'Out of step', 'Its next square. No step can land here.', 1, ring('out-of-step')),
  entry('Course', 'Bead', 'Further on, and in step with you. Aim for these.', 1, (brush) => {
    drawBead(brush, ORIGIN, INK.light);
  }),
];

/** As {@link LEGEND}, with what only the puzzles have. */
export const PAR_LEGEND: readonly LegendEntry[] = [
  ...LEGEND,
  entry('Puzzles', 'Stars', 'Three at par, two near it. They go out as turns pass.', 1, (brush) => {
    drawRating(brush, ORIGIN, 9, 2);
  }),
  entry('Puzzles', 'Hint', 'The first move of a shortest route from here.', 0.8, (brush) => {
    brush.translate(-46, 0);
    drawArrow(brush, 68);
  }),
];
