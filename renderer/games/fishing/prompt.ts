import { contains } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import type { Outing } from '../../../shared/games/fishing/outing';
import { FIELD, POND } from '../../../shared/games/fishing/pond';
import { font } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';

const MARGIN = 16;

/** Until the first fish is landed, says what to do in the two places where a newcomer gets stuck. */
export function drawPrompt(brush: Brush, shot: Shot<Outing>): void {
  const { state, pointer } = shot;
  const { line, caught } = state.rod;
  if (state.landed > 0) return;
  if (caught && line) {
    const stalled =
      shot.past(20).rod.caught !== null && shot.past(20).rod.line?.length === line.length;
    if (stalled) label(brush, 'Hold to reel in', line.x);
  } else if (pointer && contains(POND, pointer)) {
    label(brush, 'Move above the water to lower your line', pointer.x);
  }
}

function label(brush: Brush, text: string, near: number): void {
  brush.font = font(19, 500);
  const half = brush.measureText(text).width / 2 + MARGIN;
  const [x, y] = [clamp(near, half + MARGIN, FIELD.width - half - MARGIN), POND.y - 30];
  brush.beginPath();
  brush.roundRect(x - half, y - 17, 2 * half, 34, 17);
  brush.fillStyle = '#1a1233e0';
  brush.fill();
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = '#fff6e0';
  brush.fillText(text, x, y + 1);
}
