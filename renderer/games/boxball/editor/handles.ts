import type { Point } from '../../../../shared/engine/geometry';
import { AREA } from '../../../../shared/games/boxball/area';
import type { WindSpec } from '../../../../shared/games/boxball/wind';
import { t } from '../../../../shared/text/translate';
import { snap, withChanges } from '../../draft';
import { withStrength, withEdge, withEnds, withRunEnd } from './edits';
import { change, selectionOf, type BoxballDraft, type Part } from './parts';

/** The height of the handles at the ends of the box's run. */
export const RUN_Y = 380;

// A handle on a wall would be half out of sight.
const WALL_CLEARANCE = 8;
const EDGE_HANDLE_X = 50;
const UNITS_PER_STRENGTH = 0.4;
const STRENGTH_STEP = 5;

/** A point that can be dragged to shape something. */
export interface Handle {
  readonly at: Point;
  readonly name: string;
  /** A CSS cursor. */
  readonly cursor: string;
  /** The draft with this handle at another point. */
  dragTo(to: Point): BoxballDraft;
}

/** The selected part's handles, and the two ends of the box's run. */
export function handlesOf(draft: BoxballDraft): Handle[] {
  const part = selectionOf(draft);
  const { rail } = draft.level;
  const runEnds = (['from', 'to'] as const).map((end): Handle => {
    const inwards = end === 'from' ? WALL_CLEARANCE : -WALL_CLEARANCE;
    return {
      at: { x: rail[end] + inwards, y: RUN_Y },
      name: t('End of the box’s path'),
      cursor: 'ew-resize',
      dragTo: ({ x }) => withChanges(draft, { rail: withRunEnd(rail, end, x - inwards) }),
    };
  });
  return [...(part ? handlesOn(draft, part) : []), ...runEnds];
}

/** Where a wind's tab is, by which it is picked and moved. */
export function tabOf({ top, bottom }: WindSpec): Point {
  return { x: 10, y: (top + bottom) / 2 };
}

function handlesOn(draft: BoxballDraft, part: Part): Handle[] {
  const handle = (at: Point, name: string, cursor: string, edit: (to: Point) => Part): Handle => ({
    at,
    name,
    cursor,
    dragTo: (to) => change(draft, () => edit(to)),
  });
  if (part.list === 'pegs') return [];
  if (part.list === 'planks') {
    return (['from', 'to'] as const).map((end) =>
      handle(part.spec[end], t('End of the plank'), 'grab', (to) => ({
        ...part,
        spec: withEnds(part.spec, { [end]: to }),
      })),
    );
  }
  const wind = part.spec;
  const tip = { x: AREA.width / 2 + wind.strength * UNITS_PER_STRENGTH, y: tabOf(wind).y };
  return [
    handle(tip, t('Strength of the wind'), 'ew-resize', ({ x }) => ({
      ...part,
      spec: withStrength(wind, snap((x - AREA.width / 2) / UNITS_PER_STRENGTH, STRENGTH_STEP)),
    })),
    ...(['top', 'bottom'] as const).map((edge) =>
      handle(
        { x: EDGE_HANDLE_X, y: wind[edge] },
        edge === 'top' ? t('Top of the wind') : t('Bottom of the wind'),
        'ns-resize',
        ({ y }) => ({
          ...part,
          spec: withEdge(wind, edge, y),
        }),
      ),
    ),
  ];
}
