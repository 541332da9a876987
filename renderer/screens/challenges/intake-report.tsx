import { CircleMinus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';

/** What became of the files that a challenge was last given, with the reason for each one left out. */
export function IntakeReport({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const intake = useStore(useServices().challenges.store, (state) => state.intake);
  if (intake?.key !== challengeKey(challenge)) return null;
  const { added, known, leftOut } = intake;
  const counts = [
    `${grouped(added)} added`,
    known > 0 && `${grouped(known)} here already`,
    leftOut.length > 0 && `${grouped(leftOut.length)} left out`,
  ];
  const isEmpty = added + known + leftOut.length === 0;
  return (
    <section className="intake" aria-label="Added files">
      <p role="status">
        {isEmpty ? 'No replays were found.' : `${counts.filter(Boolean).join(', ')}.`}
      </p>
      {leftOut.length > 0 && (
        <ul tabIndex={0} aria-label="Left out">
          {leftOut.map(({ faulty, reason }, index) => (
            <li key={index} className={faulty ? 'problem' : 'quiet'}>
              {faulty ? <TriangleAlert /> : <CircleMinus />}
              {reason}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
