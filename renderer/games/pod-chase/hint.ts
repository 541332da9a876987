import { clamp } from '../../../shared/engine/maths';
import { CHART } from '../../../shared/games/pod-chase/chart';
import type { ParState } from '../../../shared/games/pod-chase/par';
import { solve } from '../../../shared/games/pod-chase/solver';
import { sameSquare, STRIDES, walk, type Heading } from '../../../shared/games/pod-chase/square';
import { t } from '../../../shared/text/translate';
import { turnedAt } from '../../drawing/paint';
import type { Brush } from '../game-view';
import { centreOf, INK } from './chart';
import { drawTag, tagWidth } from './tags';

/** The colour of all that the solver says. */
export const HINT_COLOUR = '#8dffb0';

// On the chart's lower border, where it hides no pod.
const TAG_Y = CHART.y + CHART.height + 6;

// A hint is drawn many times over while a turn settles.
const routes = new WeakMap<ParState, readonly Heading[]>();

/** An arrow for the first move of a shortest route, and a tag that says where that route ends. */
export function drawHint(brush: Brush, state: ParState): void {
  const route = routes.get(state) ?? solve(state);
  routes.set(state, route);
  const [heading] = route;
  if (!heading) return;

  const at = centreOf(state.player);
  const stride = STRIDES[heading];
  const waits = sameSquare(walk(state.player, heading), state.player);
  const radians = Math.atan2(-stride.y, stride.x);
  turnedAt(brush, at.x, at.y, radians, () => drawArrow(brush, waits ? 50 : 68));

  const best = state.turn + route.length;
  const outlook =
    best === state.par
      ? // Translators: The puzzle can still be solved in par, the fewest turns.
        t('On for par')
      : t('At best {count, plural, one {# turn} other {# turns}}', { count: best });
  // Translators: Advice: stay on this square for a turn.
  const text = waits ? `${t('Wait.')} ${outlook}` : outlook;
  const margin = tagWidth(brush, text) / 2;
  const x = clamp(at.x, CHART.x + margin, CHART.x + CHART.width - margin);
  drawTag(brush, { x, y: TAG_Y }, text, HINT_COLOUR);
}

/** An arrow that points east from the edge of a piece at the origin. */
export function drawArrow(brush: Brush, tip: number): void {
  const [start, neck] = [24, tip - 19];
  brush.beginPath();
  brush.moveTo(start, -6);
  brush.lineTo(neck, -6);
  brush.lineTo(neck, -15);
  brush.lineTo(tip, 0);
  brush.lineTo(neck, 15);
  brush.lineTo(neck, 6);
  brush.lineTo(start, 6);
  brush.closePath();
  brush.lineJoin = 'round';
  brush.lineWidth = 5;
  brush.strokeStyle = INK.night;
  brush.stroke();
  brush.fillStyle = HINT_COLOUR;
  brush.fill();
}
