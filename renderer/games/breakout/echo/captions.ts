import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import { COURT, FIELD } from '../../../../shared/games/breakout/court';
import { progress } from '../../../drawing/easing';
import { fade, faintly, stroke } from '../../../drawing/paint';
import { selfColour } from '../../../drawing/selves';
import type { Brush } from '../../game-view';
import { lettering } from '../lettering';
import { INK, shade } from '../palette';
import { momentOf, type EchoShot } from './moment';

const TITLE = lettering(28, '#fff');
const LESSON = lettering(16, shade('white', 80), 500);

const MIDDLE = FIELD.width / 2;
const BAND = { top: 312, height: 72 };
const NAME_SECONDS = 1.2;
const FADE_SECONDS = 0.4;
const FUSE_Y = 7;

/** Shows the time that a loop has left, the stage's name as a round begins, and its clearing. */
export function drawCaptions(brush: Brush, shot: EchoShot): void {
  const { stage, echoes, world } = shot.state;
  const reach = ((1 - progress(momentOf(shot), stage.ticks)) * COURT.width) / 2;
  stroke(brush, `M${MIDDLE - reach} ${FUSE_Y}H${MIDDLE + reach}`, selfColour(echoes.length), 4);

  const opening = progress(NAME_SECONDS - shot.seconds, FADE_SECONDS);
  faintly(brush, opening, () => drawBand(brush, stage.name, stage.lesson));
  const closing = progress(world.framesClear / FRAMES_PER_SECOND - FADE_SECONDS, FADE_SECONDS);
  faintly(brush, closing, () => drawBand(brush, stage.name, 'Cleared'));
}

function drawBand(brush: Brush, title: string, line?: string): void {
  brush.fillStyle = fade(INK, 0.78);
  brush.fillRect(COURT.x, BAND.top, COURT.width, BAND.height);
  TITLE(brush, title, MIDDLE, BAND.top + (line ? 25 : BAND.height / 2));
  if (line) LESSON(brush, line, MIDDLE, BAND.top + 54);
}
