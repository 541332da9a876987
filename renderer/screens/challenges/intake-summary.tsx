import { CircleMinus, TriangleAlert, Trophy, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { clashingFirstTries } from '../../../shared/challenges/first-tries';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import type { KeptContender } from '../../../shared/store/tables/table-rows';
import { useTables } from '../../components/use-contenders';
import { useServices } from '../../components/use-services';
import type { IntakeReport } from '../../session/challenges/hand-in';
import { IconButton } from '../../ui/icon-button';
import { counted, outcomeText } from '../../ui/phrases';
import { LeagueSheet } from './league/league-sheet';

interface Props {
  /** Those whose tables are on screen, and speak for themselves. */
  readonly challenges: readonly Challenge[];
}

/** What became of the files that were last added, with the reason for each one that was left out. */
export function IntakeSummary({ challenges: shown }: Props): ReactNode {
  const { challenges, leagues } = useServices();
  const intake = useStore(challenges.store, (state) => state.intake);
  const [isMaking, setMaking] = useState(false);
  const onScreen = new Set(shown.map(challengeKey));
  const others = useTables(
    intake?.challenges.filter((each) => !onScreen.has(challengeKey(each))) ?? [],
  );
  if (!intake) return null;
  const { leftOut } = intake;
  return (
    <section className="intake" aria-label="Added files">
      <div className="row">
        <p role="status">{summaryOf(intake)}</p>
        {intake.challenges.length > 1 && !leagues.shown && (
          <button className="small" onClick={() => setMaking(true)}>
            <Trophy />
            Make a league
          </button>
        )}
        <IconButton
          className="small"
          icon={X}
          label="Close"
          onClick={() => challenges.tableChanged()}
        />
      </div>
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
      <Clashes rounds={others?.flat() ?? []} />
      {isMaking && (
        <LeagueSheet
          known={intake.challenges}
          ticked={intake.challenges}
          onClose={() => setMaking(false)}
        />
      )}
    </section>
  );
}

/** Names the files wherever one player has several different first tries. */
export function Clashes({ rounds }: { readonly rounds: readonly KeptContender[] }): ReactNode {
  return clashingFirstTries(rounds).map((clash) => {
    const [{ digest, player, challenge }] = clash;
    const files = clash.map(
      (round) => `${round.fileName || 'played here'} (${outcomeText(round)})`,
    );
    return (
      <p key={digest} className="clash">
        <TriangleAlert />
        {`${player} has ${clash.length} different first tries at ${challenge}: ${files.join(', ')}. The best one counts.`}
      </p>
    );
  });
}

function summaryOf({ added, known, leftOut, challenges }: IntakeReport): string {
  const rounds = counted(added, 'round');
  const sentences = [
    added > 0 && challenges.length > 1 && `Added ${rounds} to ${challenges.length} challenges.`,
    added > 0 && challenges.length <= 1 && `Added ${rounds}.`,
    known > 0 && `Skipped ${counted(known, 'round')} that you already have.`,
    leftOut.length > 0 && `Left out ${counted(leftOut.length, 'file')}.`,
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(' ');
  return challenges.length > 0 ? 'Added the challenge.' : 'No replays were found.';
}
