import { echoCustom } from '../../../../shared/games/pod-chase/echo/custom';
import type { GameView } from '../../game-view';
import type { EchoState } from './framing';
import { ECHO_VIEW } from './view';

/** The view of `echo-custom`. */
export const ECHO_CUSTOM_VIEW: GameView<EchoState> = {
  ...ECHO_VIEW,
  game: echoCustom,
  modeTitle: 'Echo Custom',
  blurb: 'Echo levels that players have made.',
  stages: undefined,
  readouts: ({ stage, selves }) => [
    { label: 'Level', value: `${stage.number}/${stage.levels.length}` },
    { label: 'Self', value: selves.length },
    { label: 'Par', value: stage.par ?? '–' },
  ],
};
