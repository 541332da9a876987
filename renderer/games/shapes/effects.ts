import { itemAt } from '../../../shared/engine/item-at';
import { TAU } from '../../../shared/engine/maths';
import type { RecentEvent } from '../../../shared/engine/scene';
import type { FitState } from '../../../shared/games/shapes/fit';
import { FIELD } from '../../../shared/games/shapes/grid';
import { Circle } from '../../../shared/shapes/circle';
import type { Shape } from '../../../shared/shapes/shape';
import { t } from '../../../shared/text/translate';
import { easeOut, progress } from '../../drawing/easing';
import { floatText, type FloatStyle } from '../../drawing/floating-text';
import { diceFor } from '../../drawing/event-dice';
import type { Brush, Shot } from '../game-view';
import { fillShape, strokeShape, swollen } from './figure';
import { CHALK, INKS, NAVY } from './palette';

const SNAP_SECONDS = 0.25;
const LOCK_SECONDS = 0.6;
const MELT_SECONDS = 0.25;
const OFFCUTS = 14;
const POINTS_TEXT: FloatStyle = { size: 26, colour: CHALK, outline: NAVY, seconds: 1 };
const MISS_TEXT: FloatStyle = { ...POINTS_TEXT, colour: '#ffb3a8', seconds: 1.4 };

/** Draws what answers each snap, lock and miss. */
export function drawEffects(brush: Brush, shot: Shot<FitState>): void {
  for (const event of shot.events) {
    brush.save();
    if (event.type === 'snap' || event.type === 'true') drawSnap(brush, shot, event);
    else if (event.type === 'lock' || event.type === 'perfect') drawLock(brush, shot, event);
    else if (event.type === 'late' || event.type === 'loose') drawMiss(brush, shot, event);
    else if (event.type === 'untouched')
      announce(brush, event, t('Move the shape first'), POINTS_TEXT);
    brush.restore();
  }
}

function drawSnap(brush: Brush, { state, calm }: Shot<FitState>, event: RecentEvent): void {
  const share = progress(event.age, SNAP_SECONDS);
  const piece = state.task?.piece;
  if (share >= 1 || calm || !piece) return;
  brush.globalAlpha *= 1 - share;
  const spread = easeOut(share);
  const whole = event.type === 'true' && piece.x === event.x && piece.y === event.y;
  const ripple = whole ? swollen(piece, 18 * spread) : new Circle(event, 6 + 20 * spread);
  strokeShape(brush, ripple, '#fff', 3);
}

function drawLock(brush: Brush, shot: Shot<FitState>, event: RecentEvent): void {
  const { colour, shape } = subjectOf(shot, event);
  const share = progress(event.age, LOCK_SECONDS);
  if (share < 1) {
    brush.save();
    brush.globalAlpha *= 1 - share * share;
    // The solid piece melts into its tiles, quickly, because the next one may arrive under it.
    if (shot.state.task) meltAway(brush, shape, colour, progress(event.age, MELT_SECONDS));
    if (!shot.calm) {
      strokeShape(brush, swollen(shape, 30 * easeOut(share)), colour, 5 * (1 - share));
      drawOffcuts(brush, shape, colour, event);
    }
    brush.restore();
  }
  const points = event.value ?? 0;
  const text = event.type === 'perfect' ? t('Perfect +{points}', { points }) : `+${points}`;
  announce(brush, event, text, POINTS_TEXT);
}

function meltAway(brush: Brush, shape: Shape, colour: string, share: number): void {
  if (share >= 1) return;
  brush.save();
  brush.globalAlpha *= 1 - share;
  fillShape(brush, shape, colour);
  brush.restore();
}

// Little copies of the shape fly off it.
function drawOffcuts(brush: Brush, shape: Shape, colour: string, event: RecentEvent): void {
  const dice = diceFor(event);
  const flight = easeOut(progress(event.age, LOCK_SECONDS));
  for (let index = 0; index < OFFCUTS; index++) {
    const angle = ((index + dice.next()) / OFFCUTS) * TAU;
    const reach = dice.between(25, 85) * flight;
    const side = dice.between(9, 17);
    const place = shape.toField({
      x: Math.cos(angle) * (shape.width / 2 + reach),
      y: Math.sin(angle) * (shape.height / 2 + reach),
    });
    const rotation = dice.between(-300, 300) * flight;
    const offcut = shape.with({ ...place, rotation, width: side, height: side });
    fillShape(brush, offcut, index % 3 === 0 ? CHALK : colour);
  }
}

function drawMiss(brush: Brush, shot: Shot<FitState>, event: RecentEvent): void {
  const { shape } = subjectOf(shot, event);
  const share = progress(event.age, LOCK_SECONDS);
  const shake = shot.calm ? 0 : Math.sin(share * 3 * TAU) * 8 * (1 - share);
  brush.save();
  brush.globalAlpha *= 1 - share;
  strokeShape(brush, shape.with({ x: shape.x + shake }), INKS.red, 5);
  brush.restore();
  const text =
    // Translators: How little of the outline the shape matched.
    event.type === 'late' ? t('Out of time') : t('Only {percent}%', { percent: event.value ?? 0 });
  announce(brush, event, text, MISS_TEXT);
}

/** The piece that an event locked, or the outline that it missed. */
function subjectOf(shot: Shot<FitState>, event: RecentEvent): { colour: string; shape: Shape } {
  const { drawing, results } = shot.past(shot.frame - event.frame).sheet;
  const [ink, outline] = itemAt(drawing.parts, results.length - 1);
  return { colour: INKS[ink], shape: results.at(-1) ?? outline };
}

function announce(brush: Brush, event: RecentEvent, text: string, style: FloatStyle): void {
  floatText(brush, event, text, { ...style, fieldWidth: FIELD.width });
}
