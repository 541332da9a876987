import type { Point } from '../../../shared/engine/geometry';
import type { PodBoard } from '../../../shared/games/pod-chase/board';
import type { Pod } from '../../../shared/games/pod-chase/pod';
import { sameSquare, shadeOf } from '../../../shared/games/pod-chase/square';
import { fade } from '../../drawing/paint';
import { font, legible } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';
import { INK } from './chart';
import { glideOf, placeOf, settlingOf } from './pieces';

const TAG_TYPE = 19;
const TAG_DROP_UNITS = 28;

/**
 * A tag under each square that has pods: how many, if they hide each other or the player hides
 * them, and what `remark` has to say of them.
 */
export function drawTags(
  brush: Brush,
  shot: Shot<PodBoard>,
  remark?: (pods: readonly Pod[]) => string,
): void {
  const stacks = new Map<string, [Pod, ...Pod[]]>();
  for (const pod of shot.state.pods) {
    const stack = stacks.get(`${pod.x},${pod.y}`);
    if (stack) stack.push(pod);
    else stacks.set(`${pod.x},${pod.y}`, [pod]);
  }

  for (const stack of stacks.values()) {
    const [pod] = stack;
    const isHidden = stack.length > 1 || sameSquare(pod, shot.state.player);
    const text = [isHidden && `×${stack.length}`, remark?.(stack)].filter(Boolean).join(' · ');
    if (text === '' || (pod.age === 0 && settlingOf(shot) === 0)) continue;
    const { x, y } = placeOf(pod, glideOf(shot));
    drawTag(brush, { x, y: y + TAG_DROP_UNITS }, text, INK[shadeOf(pod)]);
  }
}

/** The width of a text's tag. It sets the tag's font. */
export function tagWidth(brush: Brush, text: string): number {
  brush.font = font(legible(brush, TAG_TYPE), 600);
  return brush.measureText(text).width + 12;
}

/** A word or a figure on a dark lozenge. */
export function drawTag(brush: Brush, { x, y }: Point, text: string, colour: string): void {
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  const [width, height] = [tagWidth(brush, text), legible(brush, TAG_TYPE) + 4];
  brush.fillStyle = fade(INK.night, 0.85);
  brush.beginPath();
  brush.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  brush.fill();
  brush.fillStyle = colour;
  brush.fillText(text, x, y + 1);
}
