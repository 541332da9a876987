import type { LoopState } from '../../../shared/engine/echo/loop-state';
import { isTurnBased } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';

/** Something in a self's lane: an action that it took, or a marker of the game's. */
export type LaneMark = { readonly tick: number } & (
  | { readonly kind: 'move'; readonly action: string }
  | { readonly kind: 'press' | 'gain' | 'setback' }
);

/** One self's loop. */
interface Lane {
  /** How many ticks it played. */
  readonly ticks: number;
  readonly marks: readonly LaneMark[];
}

/** A lane for each self of a line, given how its loops stand at its end. */
export function lanesOf(line: Line, last: LoopState): Lane[] {
  const loops = [
    ...last.echoes.map(({ start, poses }) => ({ start, ticks: poses.length - 1 })),
    { start: last.start, ticks: last.tick },
  ];
  return loops.map(({ start, ticks }) => ({
    ticks,
    marks: [...actionsIn(line, start, ticks), ...markersIn(line, start, ticks)],
  }));
}

function* actionsIn(line: Line, start: number, ticks: number): Generator<LaneMark> {
  const inTurns = isTurnBased(line.game);
  for (let tick = 1; tick <= ticks; tick++) {
    const { once, pressed } = line.controlsAt(start + tick);
    if (inTurns && once) yield { tick, kind: 'move', action: once };
    else if (pressed.includes('press')) yield { tick, kind: 'press' };
  }
}

function* markersIn(line: Line, start: number, ticks: number): Generator<LaneMark> {
  for (const { frame, mark } of line.markers) {
    const tick = frame - start;
    if (mark !== 'stage' && tick > 0 && tick <= ticks) yield { tick, kind: mark };
  }
}
