import { contains } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { FIELD, POND } from '../../../shared/games/fishing/pond';
import { secondsLeft } from '../../../shared/games/fishing/wild';
import type { WildState } from '../../../shared/games/fishing/wild-step';
import { font } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';

const MARGIN = 16;
const WARNING_SECONDS = 10;
const OVER_THE_WATER = POND.y - 30;
const IN_THE_SKY = 34;

/** Until the first fish is landed, says what to do in the two places where a newcomer gets stuck. */
export function drawPrompt(brush: Brush, shot: Shot<FishingState>): void {
  const { state, pointer } = shot;
  const { line, caught, fight } = state.rod;
  if (state.landed > 0) return;
  if (caught && line) {
    const stalled =
      shot.past(20).rod.caught !== null && shot.past(20).rod.line?.length === line.length;
    if (stalled && (!fight || fight.move === 'beaten'))
      label(brush, 'Hold to reel in', line.x, OVER_THE_WATER);
  } else if (pointer && contains(POND, pointer)) {
    label(brush, 'Move above the water to lower your line', pointer.x, OVER_THE_WATER);
  }
}

/** Says in the sky, where the player is looking, that the time or the bait is running out. */
export function drawWarning(brush: Brush, state: WildState): void {
  const { worms, onHook } = state.bait;
  const seconds = Math.ceil(secondsLeft(state));
  if (seconds === 0) return;
  if (seconds <= WARNING_SECONDS)
    label(brush, `Time left: ${seconds}`, FIELD.width / 2, IN_THE_SKY);
  else if (worms === 0 && !onHook) label(brush, 'Out of worms', FIELD.width / 2, IN_THE_SKY);
}

function label(brush: Brush, text: string, near: number, y: number): void {
  brush.font = font(21, 500);
  const half = brush.measureText(text).width / 2 + MARGIN;
  const x = clamp(near, half + MARGIN, FIELD.width - half - MARGIN);
  brush.beginPath();
  brush.roundRect(x - half, y - 17, 2 * half, 34, 17);
  brush.fillStyle = '#1a1233e0';
  brush.fill();
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = '#fff6e0';
  brush.fillText(text, x, y + 1);
}
