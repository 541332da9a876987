import { fairnessOf, type Fairness, type Standing } from '../../shared/engine/history/fairness';
import type { Round } from '../../shared/engine/history/round';
import type { BoardKind } from '../../shared/scores/score-row';
import { msg } from '../../shared/text/translate';

/** What each standing is called. */
export const STANDING_NAMES: Readonly<Record<Standing, string>> = {
  pure: msg('Pure'),
  rewound: msg('Rewound'),
  practice: msg('Practice'),
};

/** What each board holds, to be said wherever its name is shown. */
export const BOARD_MEANINGS: Readonly<Record<BoardKind, string>> = {
  pure: msg('Scores made without rewinding'),
  rewound: msg('Scores made with rewinds, or in a race'),
};

/** How a round stands, and why; null in a mode that has no boards. */
export function fairnessShown(round: Round): Fairness | null {
  return round.line.game.scored ? fairnessOf(round) : null;
}
