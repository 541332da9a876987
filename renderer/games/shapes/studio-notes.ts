import { SETTLE_SECONDS, type RecentEvent } from '../../../shared/engine/scene';
import { FIELD, SQUARE_UNITS } from '../../../shared/games/shapes/grid';
import type { Grip } from '../../../shared/games/shapes/grip';
import { SHAPE_LIMIT } from '../../../shared/games/shapes/shape-list';
import type { StudioState } from '../../../shared/games/shapes/studio';
import type { Shape } from '../../../shared/shapes/shape';
import { Square } from '../../../shared/shapes/square';
import { t } from '../../../shared/text/translate';
import { easeOut, progress } from '../../drawing/easing';
import type { Brush, Shot } from '../game-view';
import { strokeShape, swollen } from './figure';
import { GRAPH_PAPER, NAVY } from './palette';
import { drawSelection } from './selection';
import { drawTag } from './tag';

const RIPPLE_UNITS = 16;
const MEASURE_GAP = 30;
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
const FOOT = { x: MIDDLE.x, y: FIELD.height - SQUARE_UNITS };

/** Draws what lies over the studio's shapes: handles, measures, ripples and notices. */
export function drawStudioNotes(brush: Brush, shot: Shot<StudioState>): void {
  const { shapes, grid, grip } = shot.state;
  const { current } = shapes;
  if (current) {
    // The selected shape may lie under others.
    strokeShape(brush, current, NAVY, 2.5);
    drawSelection(brush, current, GRAPH_PAPER.print, grip?.handle);
    if (grip) drawMeasure(brush, current, grip);
  }
  if (!shot.calm) for (const event of shot.events) drawRipple(brush, shot, event);
  if (shapes.isFull)
    drawTag(
      brush,
      t('A drawing holds at most {count, plural, one {# shape} other {# shapes}}.', {
        count: SHAPE_LIMIT,
      }),
      FOOT,
    );
  if (shapes.all.length === 0 && grid.filled().length === 0) {
    drawTag(brush, t('Add a shape to begin.'), MIDDLE);
  }
}

function drawMeasure(brush: Brush, shape: Shape, { handle }: Grip): void {
  const squares = (units: number): string =>
    t('{number, number, ::.0}', { number: units / SQUARE_UNITS });
  const text = {
    // Translators: Two coordinates. Use a semicolon if your decimals have a comma.
    move: t('{x}, {y}', { x: squares(shape.x), y: squares(shape.y) }),
    resize: `${squares(shape.width)} × ${squares(shape.height)}`,
    turn: `${Math.round(shape.rotation)}°`,
  }[handle.job];
  const { y, height } = shape.bounds();
  drawTag(brush, text, { x: shape.x, y: y + height + MEASURE_GAP });
}

function drawRipple(
  brush: Brush,
  { state, previous }: Shot<StudioState>,
  event: RecentEvent,
): void {
  const subjects: Readonly<Record<string, Shape | null>> = {
    add: state.shapes.current,
    select: state.shapes.current,
    delete: previous.shapes.current,
    fill: new Square(event, SQUARE_UNITS),
    erase: new Square(event, SQUARE_UNITS),
  };
  const subject = subjects[event.type];
  if (!subject) return;
  const share = progress(event.age, SETTLE_SECONDS);
  brush.save();
  brush.globalAlpha *= 1 - share;
  strokeShape(brush, swollen(subject, RIPPLE_UNITS * easeOut(share)), GRAPH_PAPER.print, 2);
  brush.restore();
}
