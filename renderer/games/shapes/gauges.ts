import { HURRY_FRAMES, type FitState } from '../../../shared/games/shapes/fit';
import { FIELD } from '../../../shared/games/shapes/grid';
import type { Task } from '../../../shared/games/shapes/task';
import { Circle } from '../../../shared/shapes/circle';
import { Pie } from '../../../shared/shapes/pie';
import { msg, t } from '../../../shared/text/translate';
import { font, legible } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { TITLE_BLOCK, TITLE_DIVIDERS } from './blueprint';
import { fillShape, strokeShape } from './figure';
import { needOf, type Need } from './guides';
import { CHALK, INKS, NAVY } from './palette';
import { drawTag, tagWidth } from './tag';
import { tagPlace } from './tag-place';

/** What the outline's tag says. */
export const ADVICE: Readonly<Record<Need, string>> = {
  move: msg('Move it here'),
  // Translators: Rotate the shape.
  turn: msg('Turn it'),
  // Translators: Make the shape larger.
  grow: msg('Grow it'),
  shrink: msg('Shrink it'),
  // Translators: Make the shape wider.
  widen: msg('Wider'),
  // Translators: Make the shape narrower.
  narrow: msg('Narrower'),
  // Translators: Fix the shape in place.
  lock: msg('Lock it!'),
};

const TIME_BAR_UNITS = 7;
const DIAL_RADIUS = 9;
const METER = { x: TITLE_DIVIDERS.gauge + 60, width: 116, height: 10 };

/** Draws the outline's timer, along the top and on its tag, and the meter of accuracy. */
export function drawGauges(brush: Brush, { framesLeft }: FitState, task: Task): void {
  const timeShare = framesLeft / task.spec.difficulty.frames;
  const timeColour = framesLeft <= HURRY_FRAMES ? INKS.red : INKS.yellow;
  brush.fillStyle = timeColour;
  brush.fillRect(0, 0, FIELD.width * timeShare, TIME_BAR_UNITS);
  drawMeter(brush, task.accuracy(), task.spec.difficulty.needed);

  const need = needOf(task);
  const ready = need === 'lock' ? { ground: '#fff', lettering: NAVY } : {};
  const style = { ...ready, indent: 2 * DIAL_RADIUS, towards: task.spec.outline };
  const advice = t(ADVICE[need]);
  const width = tagWidth(brush, advice, style.indent);
  const tag = drawTag(brush, advice, tagPlace(task.spec.outline, task.piece, width), style);
  const dial = { x: tag.x + tag.height / 2, y: tag.y + tag.height / 2 };
  const sweep = 360 * timeShare;
  fillShape(brush, new Circle(dial, DIAL_RADIUS + 1), NAVY);
  fillShape(brush, new Pie({ ...dial, rotation: 270 - sweep }, DIAL_RADIUS, sweep), timeColour);
  strokeShape(brush, new Circle(dial, DIAL_RADIUS), timeColour, 1.25);
}

function drawMeter(brush: Brush, accuracy: number, needed: number): void {
  const middle = TITLE_BLOCK.y + TITLE_BLOCK.height / 2;
  const { x, width, height } = METER;
  const colour = accuracy >= needed ? INKS.green : CHALK;
  brush.fillStyle = `${CHALK}30`;
  brush.fillRect(x, middle - height / 2, width, height);
  brush.fillStyle = colour;
  brush.fillRect(x, middle - height / 2, (width * accuracy) / 100, height);
  brush.font = font(legible(brush, 16));
  brush.textAlign = 'right';
  brush.textBaseline = 'middle';
  brush.fillText(t('{percent}%', { percent: accuracy }), x - 8, middle + 1);
  brush.fillStyle = INKS.yellow;
  brush.fillRect(x + (width * needed) / 100 - 1.25, middle - height, 2.5, 2 * height);
}
