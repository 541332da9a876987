import { modeKey } from '../../../shared/engine/game';
import { isPractice } from '../../../shared/engine/history/fairness';
import type { Simulation } from '../../../shared/replay/simulate';
import { boardOf, type ScoreRow } from '../../../shared/scores/score-row';
import { nameKey, toPlayerName } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';

/** Why a simulated replay does not prove a row of the score file, or null if it does. */
export function flawOf(row: ScoreRow, { round, disagreement }: Simulation): string | null {
  const { definition, status } = round.line;
  const { id } = definition;
  if (modeKey(id) !== modeKey(row) || id.rules !== row.rules)
    return t('Its replay is of another mode.');
  if (status.score !== row.score)
    return t('Its replay scores {score, number}.', { score: status.score });
  if (disagreement !== null) return disagreement;
  if (row.seed !== null && row.seed !== definition.seed)
    return t('Its replay is of another round.');
  if (row.roundId && row.roundId !== round.id) return t('Its replay is of another round.');
  if (!status.over) return t('Its replay stops before the end of the round.');
  if (isPractice(round)) return t('Its replay is of a Practice round.');
  if (boardOf(round.rewinds) !== boardOf(row.rewinds))
    return t('Its replay belongs on the other board.');
  if (nameKey(toPlayerName(round.player)) !== nameKey(row.name))
    return t('Its replay was played by {player}.', { player: toPlayerName(round.player) });
  return null;
}
