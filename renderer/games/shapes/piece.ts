import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { lerp } from '../../../shared/engine/maths';
import { turnBetween } from '../../../shared/games/shapes/edits';
import type { FitState } from '../../../shared/games/shapes/fit';
import type { Task } from '../../../shared/games/shapes/task';
import type { Shape } from '../../../shared/shapes/shape';
import { easeOut, progress } from '../../drawing/easing';
import type { Brush, Shot } from '../game-view';
import { fillShape, paintShape } from './figure';
import { INKS, NAVY } from './palette';

const ARRIVAL_SECONDS = 0.18;

/** The piece as a shot shows it: between its last two frames, and swelling as it arrives. */
export function pieceIn({ state, previous, blend, calm }: Shot<FitState>, task: Task): Shape {
  const { piece, spec } = task;
  const before = previous.task?.spec === spec ? previous.task.piece : piece;
  const age = (spec.difficulty.frames - state.framesLeft + blend) / FRAMES_PER_SECOND;
  // The very first piece is there from the start: the round waits on that frame.
  const first = state.tally.locks + state.tally.misses === 0;
  const scale = calm || first ? 1 : lerp(0.5, 1, easeOut(progress(age, ARRIVAL_SECONDS)));
  return piece.with({
    x: lerp(before.x, piece.x, blend),
    y: lerp(before.y, piece.y, blend),
    rotation: before.rotation + turnBetween(before.rotation, piece.rotation, 360) * blend,
    width: lerp(before.width, piece.width, blend) * scale,
    height: lerp(before.height, piece.height, blend) * scale,
  });
}

/** Draws the piece, which floats higher over the sheet while it is held. */
export function drawPiece(brush: Brush, shot: Shot<FitState>): void {
  const { task, sheet } = shot.state;
  if (!task || !sheet.part) return;
  const [ink] = sheet.part;
  const piece = pieceIn(shot, task);
  const lift = task.grip ? 9 : 5;
  fillShape(brush, piece.with({ x: piece.x + lift * 0.6, y: piece.y + lift }), `${NAVY}80`);
  paintShape(brush, piece, INKS[ink]);
}
