import { distanceBetween, type Point } from '../../../../shared/engine/geometry';
import { AREA } from '../../../../shared/games/boxball/area';
import { EASY } from '../../../../shared/games/boxball/difficulty';
import { buildPeg, buildPlank } from '../../../../shared/games/boxball/stage';
import { isClick, snapPoint, withUi } from '../../draft';
import type { Gesture } from '../../level-editor';
import { moved, THINNEST_WIND, withEnds } from './edits';
import { handlesOf, tabOf, type Handle } from './handles';
import {
  add,
  change,
  partsOf,
  remove,
  select,
  type BoxballDraft,
  type Part,
  type PlacedPart,
  type Tool,
} from './parts';

const SNAP_UNITS = 5;
const MIDDLE = { x: AREA.width / 2, y: AREA.height / 2 };
const NEW_PLANK = { from: { x: 160, y: 185 }, to: { x: 240, y: 215 } };
const NEW_WIND = { top: 175, bottom: 225, strength: 120 };

// No point is further than this from a stop of the keyboard's cursor.
const REACH_UNITS = 8;

/** Whether a point is where balls are dropped from. A press there hangs a trial ball, and adds no part. */
export function isAboveLine({ y }: Point): boolean {
  return y < EASY.lineY;
}

/** The handle at a point. */
export function handleAt(draft: BoxballDraft, point: Point): Handle | undefined {
  return handlesOf(draft).find(({ at }) => distanceBetween(at, point) <= REACH_UNITS);
}

/** The frontmost part at a point. Pegs and planks go inside winds, so other tools pick a wind only by its tab. */
export function partAt({ level, ui }: BoxballDraft, point: Point): PlacedPart | undefined {
  return partsOf(level).findLast((part) => {
    if (part.list === 'winds') {
      const isInside = point.y >= part.spec.top && point.y <= part.spec.bottom;
      return (
        (ui.tool === 'wind' && isInside) ||
        distanceBetween(tabOf(part.spec), point) <= 1.5 * REACH_UNITS
      );
    }
    const obstacle = part.list === 'pegs' ? buildPeg(part.spec) : buildPlank(part.spec);
    return (
      distanceBetween(obstacle.coreNear(point, 0), point) <= Math.max(obstacle.radius, REACH_UNITS)
    );
  });
}

/** The part that a click puts down. */
export function stamped(tool: Tool, point: Point, step = SNAP_UNITS): Part {
  const at = snapPoint(point, step);
  const by = { x: at.x - MIDDLE.x, y: at.y - MIDDLE.y };
  if (tool === 'plank') return moved({ list: 'planks', spec: NEW_PLANK }, by);
  if (tool === 'wind') return moved({ list: 'winds', spec: NEW_WIND }, by);
  return { list: 'pegs', spec: { kind: tool, ...at } };
}

/** What a gesture makes of a draft. It moves in steps, unless Shift is held. */
export function drag(start: BoxballDraft, gesture: Gesture): BoxballDraft {
  const { from, to } = gesture;
  if (gesture.erases) return erase(start, from);
  const step = gesture.shift ? 1 : SNAP_UNITS;
  const by = snapPoint({ x: to.x - from.x, y: to.y - from.y }, step);
  const handle = handleAt(start, from);
  if (handle) {
    return isClick(gesture)
      ? start
      : handle.dragTo({ x: handle.at.x + by.x, y: handle.at.y + by.y });
  }
  const part = partAt(start, from);
  if (part) {
    const picked = select(start, part);
    return isClick(gesture) ? picked : change(picked, (each) => moved(each, by));
  }
  if (isAboveLine(from))
    return withUi(start, { trial: { ...to, y: Math.min(to.y, EASY.lineY - 1) } });
  return add(start, drawn(start.ui.tool, gesture, step));
}

function erase(draft: BoxballDraft, point: Point): BoxballDraft {
  const part = partAt(draft, point);
  if (part) return remove(select(draft, part));
  return isAboveLine(point) ? withUi(draft, { trial: null }) : draft;
}

// A drag that is too short to make a plank or a wind puts down the usual one.
function drawn(tool: Tool, gesture: Gesture, step: number): Part {
  const [from, to] = [snapPoint(gesture.from, step), snapPoint(gesture.to, step)];
  const part = stamped(tool, to, step);
  if (part.list === 'planks') return { ...part, spec: withEnds(part.spec, { from, to }) };
  if (part.list === 'pegs' || Math.abs(to.y - from.y) < THINNEST_WIND) return part;
  const strength = to.x < from.x ? -NEW_WIND.strength : NEW_WIND.strength;
  return {
    ...part,
    spec: { top: Math.min(from.y, to.y), bottom: Math.max(from.y, to.y), strength },
  };
}
