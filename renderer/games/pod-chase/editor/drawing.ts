import type { Point } from '../../../../shared/engine/geometry';
import { playTurn } from '../../../../shared/games/pod-chase/board';
import { boxOf, CHART } from '../../../../shared/games/pod-chase/chart';
import { COMMON_RULES } from '../../../../shared/games/pod-chase/common-rules';
import { boardOf, type PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import { Pod } from '../../../../shared/games/pod-chase/pod';
import { knownRoute } from '../../../../shared/games/pod-chase/solver';
import { sameSquare, shadeOf, type Heading } from '../../../../shared/games/pod-chase/square';
import { t } from '../../../../shared/text/translate';
import type { Brush } from '../../../drawing/brush';
import { fade, faintly, ring, stroke, within } from '../../../drawing/paint';
import { Scenery } from '../../../drawing/scenery';
import { drawChart } from '../backdrop';
import { CAPTION_Y, centreOf, INK } from '../chart';
import { drawComet } from '../comet';
import { drawCourse } from '../course';
import { drawCraft } from '../craft';
import { HINT_COLOUR } from '../hint';
import { drawTag } from '../tags';
import { drawLevelTitle } from '../title';
import { isFull, isTaken, squareAt, type PodChaseDraft } from './tools';

const CHART_OUTLINE = `M${CHART.x} ${CHART.y}h${CHART.width}v${CHART.height}h${-CHART.width}z`;
const TURNS_AHEAD = 3;
const TURNS_AHEAD_UNDER_POINTER = 16;
const CATCH_RADIUS = 17;

const STAR_CHART = new Scenery(COMMON_RULES.field, (brush) => drawChart(brush, 1));

/** Draws a level as it is before the first turn. */
export function drawLevel(brush: Brush, level: PodChaseLevel): void {
  const pods = [...boardOf(level).pods];
  STAR_CHART.draw(brush);
  drawLevelTitle(brush, level);
  for (const pod of pods) drawCourse(brush, pod, level.start, TURNS_AHEAD);
  within(brush, CHART_OUTLINE, () => pods.forEach((pod) => drawComet(brush, pod, centreOf(pod))));
  drawCraft(brush, centreOf(level.start));
  for (const pod of pods) {
    const count = pods.filter((other) => sameSquare(other, pod)).length;
    const { x, y } = centreOf(pod);
    if (count > 1) drawTag(brush, { x, y: y + 28 }, `×${count}`, INK[shadeOf(pod)]);
  }
}

/** Draws the par, a route that makes it, and what lies or would lie under the pointer. */
export function drawOverlay(brush: Brush, draft: PodChaseDraft, pointer: Point | null): void {
  const route = knownRoute(draft.level);
  if (route) {
    drawTag(
      brush,
      { x: CHART.x + CHART.width - 56, y: CAPTION_Y },
      t('Par {par}', { par: route.length }),
      INK.gold,
    );
    if (draft.ui.showsRoute) drawRoute(brush, draft.level, route);
  }
  if (pointer) drawHand(brush, draft, pointer);
}

// Each catch is ringed, with the number of its turn.
function drawRoute(brush: Brush, level: PodChaseLevel, route: readonly Heading[]): void {
  let board = boardOf(level);
  const stops = [centreOf(board.player)];
  const catches = new Map<string, { readonly at: Point; readonly turns: readonly number[] }>();
  for (const heading of route) {
    const turn = playTurn(board, heading);
    board = turn.board;
    const at = centreOf(board.player);
    const key = `${at.x} ${at.y}`;
    stops.push(at);
    if (turn.catches.length === 0) continue;
    catches.set(key, { at, turns: [...(catches.get(key)?.turns ?? []), board.turn] });
  }
  stroke(brush, `M${stops.map(({ x, y }) => `${x} ${y}`).join('L')}`, fade(HINT_COLOUR, 0.55), 5);
  drawCraft(brush, centreOf(level.start));
  for (const { at, turns } of catches.values()) {
    ring(brush, at.x, at.y, CATCH_RADIUS, HINT_COLOUR, 3);
    drawTag(brush, at, turns.join(', '), HINT_COLOUR);
  }
}

function drawHand(brush: Brush, { level, ui: { tool } }: PodChaseDraft, pointer: Point): void {
  const square = squareAt(pointer);
  const { x, y, width, height } = boxOf(square);
  brush.strokeStyle = fade(INK.starlight, 0.7);
  brush.lineWidth = 2;
  brush.strokeRect(x, y, width, height);
  for (const pod of boardOf(level).pods.podsAt(square)) {
    drawCourse(brush, pod, level.start, TURNS_AHEAD_UNDER_POINTER);
  }
  if (isTaken(level, square)) return;
  faintly(brush, 0.5, () => {
    if (tool === 'start') drawCraft(brush, centreOf(square));
    else if (!isFull(level)) drawComet(brush, new Pod(square.x, square.y, tool), centreOf(square));
  });
}
