import type { PodChaseLevel } from '../../../shared/games/pod-chase/level';
import { POD_CHASE_LEVELS } from '../../../shared/games/pod-chase/level-format';
import { t } from '../../../shared/text/translate';
import { excerpt } from '../../../shared/text/wording';
import { font } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { levelText } from '../view-text';
import { CAPTION_Y, INK } from './chart';
import { CHART } from '../../../shared/games/pod-chase/chart';

// Up to the stars at the other end of the caption.
const ROOM = CHART.width - 110;
const NAME_LETTERS = 30;

/** A level's name above the chart, with its idea or else its author. */
export function drawLevelTitle(brush: Brush, level: PodChaseLevel): void {
  const { author } = level;
  const name = excerpt(levelText(POD_CHASE_LEVELS, level, level.name), NAME_LETTERS);
  drawTitle(brush, name, ideaOf(level) || (author && t('by {author}', { author })));
}

/** A level's sentence about itself, as it is shown. */
export function ideaOf(level: PodChaseLevel): string {
  return levelText(POD_CHASE_LEVELS, level, level.idea);
}

/** A puzzle's name above the chart, and a sentence about it. */
export function drawTitle(brush: Brush, name: string, sentence: string): void {
  const x = CHART.x + 14;
  brush.textAlign = 'left';
  brush.textBaseline = 'middle';
  brush.font = font(21, 700);
  brush.fillStyle = INK.gold;
  brush.fillText(name, x, CAPTION_Y);
  const { width } = brush.measureText(name);
  brush.font = font(19, 400);
  brush.fillStyle = INK.starlight;
  brush.fillText(sentence, x + width + 16, CAPTION_Y, Math.max(1, ROOM - width - 16));
}
