import { Lock } from 'lucide-react';
import { CUSTOM } from '../../../shared/games/shapes/custom';
import { FIT, type FitState } from '../../../shared/games/shapes/fit';
import { FULL_MATCH } from '../../../shared/games/shapes/magnet';
import { MISS_LIMIT } from '../../../shared/games/shapes/tally';
import { msg, t } from '../../../shared/text/translate';
import { percentText } from '../../wording/phrases';
import type { GameView } from '../game-view';
import { paintBlueprint } from './blueprint';
import { drawEffects } from './effects';
import { ADVICE, drawGauges } from './gauges';
import { drawGuides, needOf } from './guides';
import { SHAPE_KEYS } from './keys';
import { pictureName, SHAPE_NAMES } from './names';
import { drawPiece } from './piece';
import { cursorFor } from './selection';
import { drawStamp } from './stamp';
import { paintSurround } from './surround';
import { FIT_VOICE } from './voice';

/** Fit, on a blueprint. */
export const FIT_VIEW: GameView<FitState> = {
  game: FIT,
  // Translators: A mode, in which shapes are fitted onto outlines.
  modeTitle: msg('Fit'),
  goldScore: 34_000,
  blurb: msg('Fit each shape onto its outline in time, and build a picture.'),
  instructions: msg('Drag the shape and its handles to fit the outline, then press {lock}.'),
  touchInstructions: msg('Drag the shape and its handles onto the outline, then tap Lock.'),
  starts: 'on-press',
  keys: { ...SHAPE_KEYS, lock: { label: msg('Lock the shape'), codes: ['Space'] } },
  // Translators: A verb: to fix a shape in place.
  buttons: [{ action: 'lock', label: msg('Lock'), icon: Lock }],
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
    { label: t('Picture'), value: sheet.number },
    { label: t('Bonus'), value: `×${tally.multiplier}` },
    // Translators: How many shapes were not fitted.
    { label: t('Misses'), value: `${tally.misses}/${MISS_LIMIT}` },
  ],
  figures: (events) => [
    {
      // Translators: Heads the share of shapes that fitted exactly.
      label: t('Perfect'),
      value: percentText(events.count('perfect'), events.count('perfect', 'lock')),
    },
    // Translators: The most points that one shape won.
    { label: t('Best shape'), value: events.highest('perfect', 'lock') },
    { label: t('Pictures'), value: events.count('finish') },
  ],
  message: ({ task, sheet }) =>
    task
      ? `${t(SHAPE_NAMES[task.piece.kind])}: ${t(ADVICE[needOf(task)])}`
      : t('End of {picture}', { picture: pictureName(sheet) }),
  verdict: ({ tally: { locks } }) =>
    t('{count, plural, one {# shape fitted} other {# shapes fitted}}', { count: locks }),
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
  modeTitle: msg('Custom'),
  blurb: msg('Play pictures from the Workshop.'),
  readouts: (state) => [
    { label: t('Picture'), value: `${state.sheet.number}/${state.sheet.levels.length}` },
    ...FIT_VIEW.readouts(state).slice(1),
  ],
  verdict: (state) =>
    state.tally.misses === 0 ? t('Every shape fitted!') : FIT_VIEW.verdict(state),
};
