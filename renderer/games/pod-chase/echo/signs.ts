import { starsOf } from '../../../../shared/engine/echo/loop-state';
import { currentCatalogue, t } from '../../../../shared/text/translate';
import { easeOut } from '../../../drawing/easing';
import { fade, stroke } from '../../../drawing/paint';
import { setCentredFont } from '../../../drawing/typeface';
import type { Brush, Shot } from '../../game-view';
import { INK } from '../chart';
import { drawRating } from '../stars';
import { FIELD, LESSON_UNITS, settlingOf, SMALLEST_TYPE, type EchoState } from './framing';
import { drawPlaque } from './lettering';

const LESSON_TYPE = SMALLEST_TYPE + 1;
const LESSON_WIDTH = FIELD.width - 60;

function isOutOfTurns({ tick, stage, outcome }: EchoState): boolean {
  return tick === stage.ticks && outcome === 'playing';
}

/** The words and stars round the board: the end of its turns and a win. */
export function drawSigns(brush: Brush, shot: Shot<EchoState>): void {
  const { state } = shot;
  const middle = FIELD.width / 2;
  if (state.outcome === 'won') {
    const radius = 26 * easeOut(0.3 + 0.7 * settlingOf(shot));
    const band = `M${middle - 2.3 * radius} 36h${4.6 * radius}`;
    stroke(brush, band, fade(INK.night, 0.85), 2.5 * radius);
    drawRating(brush, { x: middle, y: 36 }, radius, starsOf(state));
  }
  const plaque = plaqueOf(state);
  if (plaque) drawPlaque(brush, plaque, { x: middle, y: FIELD.height - 26 });
}

/** What the board says in words: its plaque, or else its lesson. */
export function fieldText({ state }: Pick<Shot<EchoState>, 'state'>): string | undefined {
  const { lesson } = state.stage;
  return plaqueOf(state) ?? (lesson && state.outcome === 'playing' ? t(lesson) : undefined);
}

function plaqueOf(state: EchoState): string | undefined {
  if (isOutOfTurns(state)) return t('This loop has no turns left.');
  return leadsOn(state) ? t('Make any move to go to the next level.') : undefined;
}

// Only a round of players' levels has more than one stage, and those have no solution.
function leadsOn({ outcome, stage }: EchoState): boolean {
  return outcome === 'won' && stage.solution.length === 0 && stage.number < stage.levels.length;
}

/** A stage's lesson above its board, while that is being played. */
export function drawLesson(brush: Brush, { state }: Shot<EchoState>): void {
  const lesson = t(state.stage.lesson ?? '');
  if (!lesson || state.outcome !== 'playing') return;
  setCentredFont(brush, LESSON_TYPE, 450);
  brush.fillStyle = INK.starlight;
  const lines = brush.measureText(lesson).width > LESSON_WIDTH ? halves(lesson) : [lesson];
  lines.forEach((line, index) => {
    const y = LESSON_UNITS / 2 + 6 + (index - (lines.length - 1) / 2) * (LESSON_TYPE + 3);
    brush.fillText(line, FIELD.width / 2, y, LESSON_WIDTH);
  });
}

function halves(sentence: string): string[] {
  const segmenter = new Intl.Segmenter(currentCatalogue().language, { granularity: 'word' });
  const words = [...segmenter.segment(sentence)].filter(({ isWordLike }) => isWordLike);
  const cut = words.find(({ index }) => index >= sentence.length / 2)?.index;
  return cut === undefined ? [sentence] : [sentence.slice(0, cut).trim(), sentence.slice(cut)];
}
