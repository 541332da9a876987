import { CircleMinus, TriangleAlert, Trophy, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { clashingFirstTries } from '../../../shared/challenges/first-tries';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import type { KeptContender } from '../../../shared/store/tables/table-rows';
import { t } from '../../../shared/text/translate';
import { useTables } from '../../components/use-tables';
import { useServices } from '../../components/use-services';
import type { IntakeReport } from '../../session/challenges/hand-in';
import { IconButton } from '../../ui/icon-button';
import { outcomeText } from '../../wording/phrases';
import { LeagueSheet } from './league/league-sheet';
import './intake-summary.css';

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
  const remarks = [
    ...intake.leftOut,
    ...intake.warnings.map((reason) => ({ faulty: true, reason })),
  ];
  return (
    <section className="intake" aria-label={t('Added files')}>
      <div className="row">
        <p role="status">{summaryOf(intake)}</p>
        {intake.challenges.length > 1 && !leagues.shown && (
          <button className="small" onClick={() => setMaking(true)}>
            <Trophy />
            {t('Make a league')}
          </button>
        )}
        <IconButton
          className="small"
          icon={X}
          label={t('Close')}
          onClick={() => challenges.tableChanged()}
        />
      </div>
      {remarks.length > 0 && (
        <ul tabIndex={0} aria-label={t('Problems with the files')}>
          {remarks.map(({ faulty, reason }, index) => (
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
      (round) => `${round.fileName || t('played here')} (${outcomeText(round)})`,
    );
    return (
      <p key={digest} className="clash">
        <TriangleAlert />
        {t(
          '{player} has {count, number} different first tries at “{challenge}”: {files}. The best one counts.',
          { player, count: clash.length, challenge: challenge ?? '', files: files.join(', ') },
        )}
      </p>
    );
  });
}

function summaryOf({ added, known, leftOut, challenges }: IntakeReport): string {
  const count = challenges.length;
  const sentences = [
    added > 0 &&
      count > 1 &&
      t(
        'Added {added, plural, one {# round} other {# rounds}} to {count, plural, one {# challenge} other {# challenges}}.',
        { added, count },
      ),
    added > 0 &&
      count <= 1 &&
      t('Added {added, plural, one {# round} other {# rounds}}.', { added }),
    known > 0 &&
      t('Skipped {known, plural, one {# round} other {# rounds}} that you already have.', {
        known,
      }),
    leftOut.length > 0 &&
      t('Left out {files, plural, one {# file} other {# files}}.', { files: leftOut.length }),
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(' ');
  return challenges.length > 0 ? t('Added the challenge.') : t('No replays were found.');
}
