import type { ReactNode } from 'react';
import type { Round } from '../../../shared/engine/round';
import { grouped } from '../../../shared/text/wording';
import type { CheckedRound } from '../checked-round';

/** What a stored round really scores. Nothing that its file only declares is shown as a fact. */
export function RowScore({ checked }: { readonly checked: CheckedRound | undefined }): ReactNode {
  if (!checked) return <p className="figures" />;
  const round = 'round' in checked ? checked.round : null;
  const flaw = 'round' in checked ? checked.disagreement : checked.refusal;
  const scored = round?.line.game.scored ? round : null;
  return (
    <p className="figures" title={flaw ?? undefined}>
      <b>{scored && grouped(scored.line.status.score)}</b>
      {flaw === null ? (
        <span className="quiet">{scored && standingOf(scored)}</span>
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
