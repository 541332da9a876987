import type { ReactNode } from 'react';
import { hasScore } from '../../../shared/engine/game';
import type { Round } from '../../../shared/engine/round';
import { grouped } from '../../../shared/text/wording';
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
        <span className="quiet">{round?.line.game.scored && standingOf(round)}</span>
      ) : (
        <small className="problem">{round ? 'Does not match' : 'Cannot be read'}</small>
      )}
    </p>
  );
}

function standingOf({ ranked, rewinds, owner }: Round): string {
  if (!ranked) return 'Unranked';
  if (rewinds > 0) return 'Rewound';
  // Only this installation's seal vouches for a count of rewinds.
  return owner === null ? 'Says pure' : 'Pure';
}
