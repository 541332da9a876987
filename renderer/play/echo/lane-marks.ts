import { dropTick } from '../../../shared/engine/echo/move-drop';
import { recordedLoops, type RecordedLoop } from '../../../shared/engine/echo/recorded-loop';
import { isSamePose } from '../../../shared/engine/echo/retake';
import { isTurnBased, type Game, type Mark } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';

/** Something in a self's lane: what it did at a tick, or a marker of the game's. */
export type LaneMark = { readonly tick: number } & (
  | { readonly kind: 'move' | 'stay'; readonly action: string }
  | { readonly kind: 'drop' | Exclude<Mark, 'stage'> }
);

/** What a self did: each move in turns, and on the clock its drop, in a game that has drops. */
export function actionsIn(game: Game, loop: RecordedLoop, hasDrops = false): LaneMark[] {
  if (!isTurnBased(game)) {
    const tick = hasDrops ? dropTick(loop) : null;
    return tick === null ? [] : [{ tick, kind: 'drop' }];
  }
  return loop.inputs.map(({ once }, before) => ({
    tick: before + 1,
    kind: isSamePose(game, loop.poses[before], loop.poses[before + 1]) ? 'stay' : 'move',
    action: once ?? '',
  }));
}

/** What one self's loop won and lost. What its echoes only did again stays in their own lanes. */
export function markersOf(line: Line, self: number): LaneMark[] {
  const loops = recordedLoops(line).map((loop) => markersIn(line, loop));
  return (loops[self] ?? []).filter((mark, index, own) => {
    const countIn = (marks: LaneMark[]): number =>
      marks.filter(({ tick, kind }) => tick === mark.tick && kind === mark.kind).length;
    return loops
      .slice(0, self)
      .every((earlier) => countIn(earlier) <= countIn(own.slice(0, index)));
  });
}

function markersIn(line: Line, { start, inputs }: RecordedLoop): LaneMark[] {
  return [...line.markers].flatMap(({ frame, mark }) => {
    const tick = frame - start;
    return mark !== 'stage' && tick > 0 && tick <= inputs.length ? [{ tick, kind: mark }] : [];
  });
}
