import { contains } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import type { Scene } from '../../../shared/engine/scene';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { FIELD, POND } from '../../../shared/games/fishing/pond';
import { secondsLeft } from '../../../shared/games/fishing/wild';
import type { WildState } from '../../../shared/games/fishing/wild-step';
import { t } from '../../../shared/text/translate';
import { font } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';

const MARGIN = 16;
const WARNING_SECONDS = 10;
const OVER_THE_WATER = POND.y - 30;
const IN_THE_SKY = 34;
const TIME_BAR_UNITS = 7;

/** Until the first fish is landed, says what to do in the two places where a newcomer gets stuck. */
export function promptIn(scene: Scene<FishingState>): { text: string; x: number } | undefined {
  const { state, pointer } = scene;
  const { line, caught, fight } = state.rod;
  if (state.landed > 0) return undefined;
  if (caught && line) {
    const before = scene.past(20).rod;
    const stalled = before.caught !== null && before.line?.length === line.length;
    const canReel = !fight || fight.move === 'beaten';
    return stalled && canReel ? { text: t('Hold to reel in'), x: line.x } : undefined;
  }
  if (!pointer || !contains(POND, pointer)) return undefined;
  return { text: t('Move above the water to lower your line'), x: pointer.x };
}

/** Writes that prompt over the water. */
export function drawPrompt(brush: Brush, shot: Shot<FishingState>): void {
  const prompt = promptIn(shot);
  if (prompt) label(brush, prompt.text, prompt.x, OVER_THE_WATER);
}

/** A bar along the top of the sky, which shrinks as the round goes by. */
export function drawTimeLeft(brush: Brush, { tuning, fishing }: WildState): void {
  brush.fillStyle = '#ffd166';
  brush.fillRect(0, 0, FIELD.width * (1 - fishing.frame / tuning.roundFrames), TIME_BAR_UNITS);
}

/** Says in the sky, where the player is looking, that the time or the bait is running out. */
export function drawWarning(brush: Brush, state: WildState): void {
  const { worms, onHook } = state.bait;
  const seconds = Math.ceil(secondsLeft(state));
  if (seconds === 0) return;
  if (seconds <= WARNING_SECONDS)
    label(brush, t('Time left: {seconds}', { seconds }), FIELD.width / 2, IN_THE_SKY);
  else if (worms === 0 && !onHook) label(brush, t('Out of worms'), FIELD.width / 2, IN_THE_SKY);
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
