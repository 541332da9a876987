import type { Point } from '../../../../shared/engine/geometry';
import { mouthOf, swingShare, type Cords } from '../../../../shared/games/boxball/echo/cords';
import type { Cord, Part } from '../../../../shared/games/boxball/echo/parts';
import { faintly } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { PAPER, strokeTraced } from '../paper';
import { CORD_COLOURS } from './emblems';

const SAG_SHARE = 0.2;

/** One end of a cord. */
interface Knot extends Point {
  readonly cord: Cord;
}

/** A string from each switch to each thing that it works: slack and faint, or taut and bright. */
export function drawCords(brush: Brush, parts: readonly Part[], cords: Cords): void {
  const worked = parts.flatMap((part) => workedEnd(part, cords) ?? []);
  for (const from of parts.flatMap((part) => switchEnd(part) ?? [])) {
    const taut = swingShare(cords[from.cord]);
    for (const to of worked.filter(({ cord }) => cord === from.cord)) {
      const sag = (Math.abs(to.x - from.x) * SAG_SHARE + 10) * (1 - 0.85 * taut);
      const trace = (): void => {
        brush.moveTo(from.x, from.y);
        brush.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 + sag, to.x, to.y);
      };
      faintly(brush, 0.8 + 0.2 * taut, () => {
        strokeTraced(brush, PAPER.cream, 1.6 + 1.6 * taut, trace);
        strokeTraced(brush, CORD_COLOURS[from.cord], 1.3 + 0.4 * taut, trace);
      });
    }
  }
}

function switchEnd(part: Part): Knot | null {
  if (part.kind === 'bucket') return { ...part, y: part.y + 18 };
  return part.kind === 'bell' || part.kind === 'target' ? part : null;
}

function workedEnd(part: Part, cords: Cords): Knot | null {
  if (part.kind === 'gate' || part.kind === 'fan') return part;
  if (part.kind === 'cannon') return { ...part, y: part.y + 45 };
  if (part.kind === 'bucket' && part.spill)
    return { x: part.x - 21, y: part.y + 35, cord: part.spill };
  if (part.kind !== 'crate' || !part.rails) return null;
  const { x, y } = mouthOf(part, cords);
  return { x, y: y + 18, cord: part.rails.cord };
}
