import { puzzleDayOf } from '../../../../shared/challenges/daily-puzzle';
import { itemAt } from '../../../../shared/engine/item-at';
import type { Level } from '../../../../shared/engine/level';
import { echoCustom } from '../../../../shared/games/pod-chase/echo/custom';
import { ECHO_LEVELS } from '../../../../shared/games/pod-chase/echo/level-format';
import { msg, t } from '../../../../shared/text/translate';
import { excerpt } from '../../../../shared/text/wording';
import { cached } from '../../../drawing/cached';
import { dayText } from '../../../wording/phrases';
import { goalReadouts } from '../../echo-view';
import type { GameView } from '../../game-view';
import { levelText } from '../../view-text';
import type { EchoState } from './framing';
import { ECHO_VIEW } from './view';

const NAME_LETTERS = 20;

// Telling a daily puzzle is too slow to do for each picture.
const dayOf = cached((content: readonly Level[]) => puzzleDayOf({ id: echoCustom.id, content }));

/** The view of `echo-custom`. */
export const ECHO_CUSTOM_VIEW: GameView<EchoState> = {
  ...ECHO_VIEW,
  game: echoCustom,
  modeTitle: msg('Echo Puzzle'),
  blurb: msg('The daily puzzles, and Echo levels from the Workshop.'),
  stages: undefined,
  readouts({ stage }) {
    const { number, levels } = stage;
    const day = dayOf(levels);
    if (day)
      return [
        { label: t('Daily puzzle'), value: dayText(day, { dateStyle: 'medium' }) },
        ...goalReadouts(stage),
      ];
    const label =
      levels.length > 1
        ? t('Level {number} of {count}', { number, count: levels.length })
        : t('Level');
    return [{ label, value: nameOf(stage) || number }, ...goalReadouts(stage)];
  },
};

function nameOf({ name, number, levels }: EchoState['stage']): string {
  return excerpt(levelText(ECHO_LEVELS, itemAt(levels, number - 1), name), NAME_LETTERS);
}
