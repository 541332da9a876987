import { Lock } from 'lucide-react';
import { CUSTOM } from '../../../shared/games/shapes/custom';
import { FIT, type FitState } from '../../../shared/games/shapes/fit';
import { FULL_MATCH } from '../../../shared/games/shapes/magnet';
import { MISS_LIMIT } from '../../../shared/games/shapes/tally';
import { counted, percentText } from '../../ui/phrases';
import type { GameView } from '../game-view';
import { paintBlueprint } from './blueprint';
import { drawEffects } from './effects';
import { ADVICE, drawGauges } from './gauges';
import { drawGuides, needOf } from './guides';
import { SHAPE_KEYS } from './keys';
import { drawPiece } from './piece';
import { cursorFor } from './selection';
import { drawStamp } from './stamp';
import { paintSurround } from './surround';
import { FIT_VOICE } from './voice';

/** Fit, on a blueprint. */
export const FIT_VIEW: GameView<FitState> = {
  game: FIT,
  modeTitle: 'Fit',
  goldScore: 34_000,
  blurb: 'Fit each shape onto its outline in time, and build a picture.',
  instructions: 'Drag the shape and its handles to fit the outline, then press {lock}.',
  touchInstructions: 'Drag the shape and its handles onto the outline, then tap Lock.',
  starts: 'on-press',
  keys: { ...SHAPE_KEYS, lock: { label: 'Lock the shape', codes: ['Space'] } },
  buttons: [{ action: 'lock', label: 'Lock', icon: Lock }],
  voice: FIT_VOICE,

  surround: paintSurround,
  backdrop: paintBlueprint,
  backdropKey: ({ sheet }) => sheet,
  actors: drawPiece,
  foreground(brush, shot) {
    const { task } = shot.state;
    if (task) {
      drawGauges(brush, shot.state, task);
      drawGuides(brush, shot, task);
    }
    drawEffects(brush, shot);
    if (!task) drawStamp(brush, shot);
  },

  readouts: ({ sheet, tally }) => [
    { label: 'Picture', value: sheet.number },
    { label: 'Bonus', value: `×${tally.multiplier}` },
    { label: 'Misses', value: `${tally.misses}/${MISS_LIMIT}` },
  ],
  figures: (events) => [
    {
      label: 'Perfect',
      value: percentText(events.count('perfect'), events.count('perfect', 'lock')),
    },
    { label: 'Best shape', value: events.highest('perfect', 'lock') },
    { label: 'Pictures', value: events.count('finish') },
  ],
  message: ({ task, sheet }) =>
    task ? `${task.piece.kind}: ${ADVICE[needOf(task)]}` : `End of ${sheet.drawing.title}`,
  verdict: ({ tally: { locks } }) => `${counted(locks, 'shape')} fitted`,
  cursor({ task }, pointer) {
    if (!task) return 'default';
    const handle = task.grip?.handle ?? task.handleAt(pointer);
    if (handle && task.matches === FULL_MATCH && !task.grip) return 'pointer';
    return cursorFor(task.piece, handle, task.grip !== null);
  },
};

/** Fit, on the sheets that a round is given. */
export const CUSTOM_VIEW: GameView<FitState> = {
  ...FIT_VIEW,
  game: CUSTOM,
  modeTitle: 'Custom',
  blurb: 'Play pictures from the Workshop.',
  readouts: (state) => [
    { label: 'Picture', value: `${state.sheet.number}/${state.sheet.levels.length}` },
    ...FIT_VIEW.readouts(state).slice(1),
  ],
  verdict: (state) => (state.tally.misses === 0 ? 'Every shape fitted!' : FIT_VIEW.verdict(state)),
};
