import type { ReactNode } from 'react';
import type { Round } from '../../../shared/engine/history/round';
import { hasScore } from '../../../shared/engine/mode-kind';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { fairnessShown, STANDING_NAMES } from '../../wording/standings';
import type { CheckedRound } from '../checked-round';

/** What a stored round really scores. Nothing that its file only declares is shown as a fact. */
export function RowScore({ checked }: { readonly checked: CheckedRound | undefined }): ReactNode {
  if (!checked) return <p className="figures" />;
  const round = 'round' in checked ? checked.round : null;
  const flaw = 'round' in checked ? checked.disagreement : checked.refusal;
  const score = round && hasScore(round.line.game) && grouped(round.line.status.score);
  return (
    <p className="figures" title={flaw ?? undefined}>
      <b>{score}</b>
      {flaw === null ? (
        round && <RowStanding round={round} />
      ) : (
        <small className="problem">{round ? t('Does not match') : t('Cannot be read')}</small>
      )}
    </p>
  );
}

function RowStanding({ round }: { readonly round: Round }): ReactNode {
  const fairness = fairnessShown(round);
  return (
    <span className="quiet" title={fairness?.reason}>
      {fairness && t(STANDING_NAMES[fairness.standing])}
    </span>
  );
}
