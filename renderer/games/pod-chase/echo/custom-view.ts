import { echoCustom } from '../../../../shared/games/pod-chase/echo/custom';
import { msg, t } from '../../../../shared/text/translate';
import { excerpt } from '../../../../shared/text/wording';
import { goalReadouts } from '../../echo-view';
import type { GameView } from '../../game-view';
import type { EchoState } from './framing';
import { ECHO_VIEW } from './view';

const NAME_LETTERS = 20;

/** The view of `echo-custom`. */
export const ECHO_CUSTOM_VIEW: GameView<EchoState> = {
  ...ECHO_VIEW,
  game: echoCustom,
  modeTitle: msg('Echo Puzzle'),
  blurb: msg('The daily puzzles, and Echo levels from the Workshop.'),
  stages: undefined,
  readouts({ stage }) {
    const { name, number, levels } = stage;
    const label =
      levels.length > 1
        ? t('Level {number} of {count}', { number, count: levels.length })
        : t('Level');
    return [{ label, value: excerpt(name, NAME_LETTERS) || number }, ...goalReadouts(stage)];
  },
};
