import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import { COURT, FIELD } from '../../../../shared/games/breakout/court';
import { t } from '../../../../shared/text/translate';
import { progress } from '../../../drawing/easing';
import { fade, faintly } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { lettering } from '../lettering';
import { INK } from '../palette';
import type { EchoShot } from './moment';

const TITLE = lettering(28, '#fff');

const BAND = { top: 312, height: 72 };
const FADE_SECONDS = 0.4;

/** Says that the stage is cleared, once its last pane has fallen. */
export function drawCleared(brush: Brush, { state }: EchoShot): void {
  const seconds = state.world.framesClear / FRAMES_PER_SECOND;
  faintly(brush, progress(seconds - FADE_SECONDS, FADE_SECONDS), () => {
    brush.fillStyle = fade(INK, 0.78);
    brush.fillRect(COURT.x, BAND.top, COURT.width, BAND.height);
    TITLE(brush, t('Stage cleared'), FIELD.width / 2, BAND.top + BAND.height / 2);
  });
}
