import type { Point } from '../../../shared/engine/geometry';
import { itemAt } from '../../../shared/engine/item-at';
import { clamp, lerp, TAU } from '../../../shared/engine/maths';
import { SETTLE_SECONDS, type RecentEvent } from '../../../shared/engine/scene';
import type { PodBoard } from '../../../shared/games/pod-chase/board';
import { HEADINGS, shadeOf, STRIDES } from '../../../shared/games/pod-chase/square';
import { t } from '../../../shared/text/translate';
import { easeOut } from '../../drawing/easing';
import { floatText } from '../../drawing/floating-text';
import { fade } from '../../drawing/paint';
import { diceFor } from '../../drawing/event-dice';
import type { Brush, Shot } from '../game-view';
import { centreOf, beginCircle, INK, twinkle } from './chart';
import { CHART, SQUARE_UNITS } from '../../../shared/games/pod-chase/chart';
import { catchesOf, settlingOf } from './pieces';

const SPARKS_PER_POD = 14;
const MOST_SPARKS = 42;

/** What this turn's events leave on the chart. All of it is gone when the turn has settled. */
export function drawEffects(brush: Brush, shot: Shot<PodBoard>): void {
  const share = settlingOf(shot);
  if (share >= 1) return;
  for (const event of shot.events) {
    const at = centreOf(event);
    switch (event.type) {
      case 'catch':
        drawCatch(brush, shot, event, share);
        break;
      case 'spawn':
        drawRing(brush, at, lerp(70, 16, easeOut(share)), INK[shadeOf(event)], share);
        break;
      case 'bump':
        drawKnock(brush, event, shot.blend);
        break;
      case 'miss':
        say(brush, event, t('Missed'), 18, INK.starlight);
        break;
      case 'clear-sky':
        say(brush, event, `+${event.value ?? 0}`, 19, INK.starlight);
        break;
    }
  }
}

function drawCatch(brush: Brush, shot: Shot<PodBoard>, event: RecentEvent, share: number): void {
  const [at, colour] = [centreOf(event), INK[shadeOf(event)]];
  const count = catchesOf(shot).length;
  drawRing(brush, at, lerp(20, 76, easeOut(share)), colour, share);
  drawRing(brush, at, lerp(18, 48, easeOut(share)), INK.gold, share);
  if (share > 0 && !shot.calm) {
    const dice = diceFor(event);
    const sparks = Math.min(MOST_SPARKS, count * SPARKS_PER_POD);
    for (let spark = 0; spark < sparks; spark++) {
      const angle = ((spark + dice.next()) / sparks) * TAU;
      const reach = lerp(18, dice.between(45, 105), easeOut(share));
      brush.fillStyle = dice.pick([colour, INK.gold, INK.starlight]);
      const place = { x: at.x + Math.cos(angle) * reach, y: at.y + Math.sin(angle) * reach };
      twinkle(brush, place, dice.between(8, 15) * (1 - share));
    }
  }
  // Translators: So many pods were caught with one move.
  const tally = count > 1 ? t('{count} at once', { count }) : t('Caught');
  say(brush, event, event.value === undefined ? tally : `+${event.value}`, 27, INK.gold);
}

function drawRing(brush: Brush, at: Point, radius: number, colour: string, share: number): void {
  if (share === 0) return;
  brush.strokeStyle = fade(colour, 1 - share);
  brush.lineWidth = lerp(6, 1, share);
  beginCircle(brush, at, radius);
  brush.stroke();
}

// The stretch of border that the player walked into lights up.
function drawKnock(brush: Brush, event: RecentEvent, share: number): void {
  const stride = STRIDES[itemAt(HEADINGS, event.value ?? 0)];
  const wall = centreOf({ x: event.x + stride.x / 2, y: event.y + stride.y / 2 });
  const reach = SQUARE_UNITS * lerp(0.2, 0.5, easeOut(share));
  brush.strokeStyle = fade(INK.starlight, 1 - share);
  brush.lineWidth = 7;
  brush.beginPath();
  brush.moveTo(wall.x - stride.y * reach, wall.y - stride.x * reach);
  brush.lineTo(wall.x + stride.y * reach, wall.y + stride.x * reach);
  brush.stroke();
}

function say(brush: Brush, event: RecentEvent, text: string, size: number, colour: string): void {
  const { x, y } = centreOf(event);
  const above = { x: clamp(x, CHART.x + 50, CHART.x + CHART.width - 50), y: Math.max(y - 20, 70) };
  const style = {
    size,
    colour,
    outline: INK.night,
    seconds: SETTLE_SECONDS,
    fieldWidth: 2 * CHART.x + CHART.width,
  };
  floatText(brush, { ...event, ...above }, text, style);
}
