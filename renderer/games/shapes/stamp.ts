import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { DEGREE, lerp } from '../../../shared/engine/maths';
import { SHOW_FRAMES, type FitState } from '../../../shared/games/shapes/fit';
import { POINTS_PER_SQUARE } from '../../../shared/games/shapes/tally';
import { t } from '../../../shared/text/translate';
import { progress } from '../../drawing/easing';
import { font } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';
import { INKS, NAVY } from './palette';

const DELAY_SECONDS = 0.3;
const FALL_SECONDS = 0.16;
const PLACE = { x: 455, y: 514, degrees: -5 };
const SIZE = { width: 236, height: 44 };

/** Stamps a finished sheet with its bonus. A sheet that ended the round gets none. */
export function drawStamp(brush: Brush, { state, blend, calm }: Shot<FitState>): void {
  const { framesLeft, sheet } = state;
  const age = (SHOW_FRAMES - framesLeft + blend) / FRAMES_PER_SECOND - DELAY_SECONDS;
  if (framesLeft === 0 || age <= 0) return;
  const share = progress(age, FALL_SECONDS);
  const scale = calm ? 1 : lerp(1.7, 1, share * share);
  const points = sheet.grid.filled().length * POINTS_PER_SQUARE;
  const verdict = sheet.results.includes(null)
    ? // Translators: An office stamp on a picture that lacks a piece: put away, but not approved.
      t('FILED +{points}', { points })
    : t('APPROVED +{points}', { points });
  brush.save();
  brush.globalAlpha *= share;
  brush.translate(PLACE.x, PLACE.y);
  brush.rotate(PLACE.degrees * DEGREE);
  brush.scale(scale, scale);
  brush.beginPath();
  brush.roundRect(-SIZE.width / 2, -SIZE.height / 2, SIZE.width, SIZE.height, 7);
  brush.fillStyle = NAVY;
  brush.fill();
  brush.lineWidth = 3;
  brush.strokeStyle = brush.fillStyle = INKS.yellow;
  brush.stroke();
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.font = font(24, 800);
  brush.fillText(verdict, 0, 2, SIZE.width - 16);
  brush.restore();
}
