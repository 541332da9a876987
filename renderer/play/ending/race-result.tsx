import type { ReactNode } from 'react';
import type { Round } from '../../../shared/engine/history/round';
import { hasScore } from '../../../shared/engine/mode-kind';
import { t } from '../../../shared/text/translate';
import { raceOutcome } from '../../session/results/race-outcome';
import { useSession } from '../use-session';
import { ScorePlot } from './score-plot';
import './race-result.css';

/** The end of a race: who won and by how much, over both scores' course. Nothing for another round. */
export function RaceResult({ round }: { readonly round: Round }): ReactNode {
  const { player, watching } = useSession();
  const { line, ghost } = round;
  if (!ghost) return null;
  const { won, verdict, names } = raceOutcome({ ...round, player }, ghost, watching);
  return (
    <section className="race-result" aria-label={t('Race')} data-won={won}>
      <p role="status">{verdict}</p>
      {hasScore(line.game) && <ScorePlot line={line} ghost={ghost.line} names={names} />}
    </section>
  );
}
