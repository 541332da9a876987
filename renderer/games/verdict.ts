import type { Line } from '../../shared/engine/history/line';
import { t } from '../../shared/text/translate';
import type { GameView } from './game-view';

/**
 * The heading for a round that is over. A game knows only its own endings, so it is not asked
 * about a round that the engine stopped at the frame limit.
 */
export function verdictOf(view: GameView, { game, end }: Line): string {
  return game.status(end.state).over
    ? view.verdict(end.state)
    : t('This round is as long as a round can be');
}
