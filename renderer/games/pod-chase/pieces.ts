import type { Point } from '../../../shared/engine/geometry';
import { itemAt } from '../../../shared/engine/item-at';
import type { PodBoard } from '../../../shared/games/pod-chase/board';
import { DRIFTS, type Pod } from '../../../shared/games/pod-chase/pod';
import { HEADINGS, STRIDES } from '../../../shared/games/pod-chase/square';
import { easeOut, progress } from '../../drawing/easing';
import type { Brush, Shot } from '../game-view';
import { between, centreOf } from './chart';
import { CHART } from '../../../shared/games/pod-chase/chart';
import { drawComet } from './comet';
import { drawCourse } from './course';
import { drawCraft } from './craft';

/** The share of a turn's animation in which the pieces glide. Effects have the rest. */
export const GLIDE_SHARE = 1 / 3;

// With more pods than this, long courses hide each other, so each shows only its next square.
const CROWD = 10;

const BUMP_SQUARES = 0.2;

/** How far the pieces have glided, from 0 to 1. */
export function glideOf({ state, previous, blend }: Shot<PodBoard>): number {
  return state.turn === previous.turn ? 1 : easeOut(progress(blend, GLIDE_SHARE));
}

/** How far the turn has settled since the pieces arrived, from 0 to 1. */
export function settlingOf({ state, previous, blend }: Shot<PodBoard>): number {
  return state.turn === previous.turn ? 1 : progress(blend - GLIDE_SHARE, 1 - GLIDE_SHARE);
}

/** The pods that this turn caught. */
export function catchesOf({ state, previous }: Shot<PodBoard>): Pod[] {
  return state.caught > previous.caught ? previous.pods.moveAll().podsAt(state.player) : [];
}

/** Where a pod is drawn: on its way from the square that it has just left. */
export function placeOf(pod: Pod, glide: number): Point {
  if (pod.age === 0) return centreOf(pod);
  const drift = DRIFTS[pod.direction];
  return between({ x: pod.x - drift.x, y: pod.y - drift.y }, pod, glide);
}

/** The pods, their courses for some turns ahead, and the player. */
export function drawPieces(brush: Brush, shot: Shot<PodBoard>, turnsAhead: number): void {
  const { pods, player } = shot.state;
  const glide = glideOf(shot);
  const distinct = new Map(Array.from(pods, (pod) => [`${pod.x},${pod.y}${pod.direction}`, pod]));

  brush.save();
  brush.globalAlpha *= glide;
  for (const pod of distinct.values()) {
    drawCourse(brush, pod, player, pods.size > CROWD ? 1 : turnsAhead);
  }
  brush.restore();

  // Tails stop at the border, clear of the caption and the coordinates.
  brush.save();
  brush.beginPath();
  brush.rect(CHART.x, CHART.y, CHART.width, CHART.height);
  brush.clip();
  for (const pod of distinct.values()) {
    const size = pod.age === 0 ? easeOut(settlingOf(shot)) : 1;
    if (size > 0) drawComet(brush, pod, placeOf(pod, glide), size);
  }
  if (glide < 1) for (const pod of catchesOf(shot)) drawComet(brush, pod, placeOf(pod, glide));
  brush.restore();

  drawCraft(brush, placeOfPlayer(shot, glide));
}

function placeOfPlayer({ state, previous, events, calm }: Shot<PodBoard>, glide: number): Point {
  const bump = events.find(({ type }) => type === 'bump');
  if (!bump || calm) return between(previous.player, state.player, glide);
  const stride = STRIDES[itemAt(HEADINGS, bump.value ?? 0)];
  const wall = { x: bump.x + stride.x, y: bump.y + stride.y };
  return between(bump, wall, Math.sin(glide * Math.PI) * BUMP_SQUARES);
}
