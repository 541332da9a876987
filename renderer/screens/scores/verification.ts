import { modeKey } from '../../../shared/engine/game';
import { isPractice } from '../../../shared/engine/history/fairness';
import type { Simulation } from '../../../shared/replay/simulate';
import { boardOf, type ScoreRow } from '../../../shared/scores/score-row';
import { nameKey, toPlayerName } from '../../../shared/text/player-name';
import { grouped } from '../../../shared/text/wording';

/** Why a simulated replay does not prove a row of the score file, or null if it does. */
export function flawOf(row: ScoreRow, { round, disagreement }: Simulation): string | null {
  const { definition, status } = round.line;
  const { id } = definition;
  if (modeKey(id) !== modeKey(row) || id.rules !== row.rules)
    return 'Its replay is of another mode.';
  if (status.score !== row.score) return `Its replay scores ${grouped(status.score)}.`;
  if (disagreement !== null) return disagreement;
  if (row.seed !== null && row.seed !== definition.seed) return 'Its replay has another seed.';
  if (row.roundId && row.roundId !== round.id) return 'Its replay is of another round.';
  if (!status.over) return 'Its replay stops before the end of the round.';
  if (isPractice(round)) return 'Its replay is of a Practice round.';
  if (boardOf(round.rewinds) !== boardOf(row.rewinds))
    return 'Its replay belongs on the other board.';
  if (nameKey(toPlayerName(round.player)) !== nameKey(row.name))
    return `Its replay was played by ${toPlayerName(round.player)}.`;
  return null;
}
