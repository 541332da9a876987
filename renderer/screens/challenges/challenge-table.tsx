import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { respell } from '../../../shared/challenges/roster';
import { rankAll } from '../../../shared/challenges/standings';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import type { KeptContender } from '../../../shared/store/tables/table-rows';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { CheckBox } from '../../ui/check-box';
import { EmptyState } from '../../ui/empty-state';
import { Clashes, IntakeSummary } from './intake-summary';
import { StandingsRows } from './standings-rows';
import { AddMenu, HandOutMenu } from './table-tools';

interface Props {
  readonly challenge: Challenge;
  readonly contenders: readonly KeptContender[] | undefined;
}

/** A challenge's table, with the ways to narrow it, add to it and hand it out. */
export function ChallengeTable({ challenge, contenders }: Props): ReactNode {
  const [firstOnly, setFirstOnly] = useState(false);
  const key = challengeKey(challenge);
  const spellings = useStore(useServices().leagues.store, ({ all }) => all)
    .filter((league) => league.challenges.some((each) => challengeKey(each) === key))
    .flatMap((league) => league.spellings);
  const rounds = respell(contenders ?? [], spellings);
  const tables = rankAll(rounds, firstOnly ? 'first' : 'all');
  const namesRules = new Set(tables.map(({ definition }) => definition.id.rules)).size > 1;

  return (
    <>
      <div className="table-tools row">
        {rounds.some(({ attempt }) => attempt !== 1) && (
          <CheckBox isOn={firstOnly} onChange={setFirstOnly}>
            {t('First tries only')}
          </CheckBox>
        )}
        <div className="last row">
          <AddMenu />
          {tables.length > 0 && (
            <HandOutMenu
              name={challenge.name}
              sheet={({ standingsSheet }) => standingsSheet(tables)}
              page={({ standingsHandout }) => standingsHandout(challenge.name, tables)}
            />
          )}
        </div>
      </div>
      <div className="surface">
        <IntakeSummary challenges={[challenge]} />
        <Clashes rounds={rounds} />
        {tables.map((table) => (
          <StandingsRows
            key={`${table.definition.id.rules} ${table.board}`}
            table={table}
            namesRules={namesRules}
          />
        ))}
        {contenders && tables.length === 0 && (
          <EmptyState
            icon={Users}
            title={rounds.length > 0 ? t('No first tries yet') : t('No scores yet')}
          >
            <p>
              {t(
                'Drop your friends’ replays here to rank them. A folder or a ZIP archive works too.',
              )}
            </p>
          </EmptyState>
        )}
      </div>
    </>
  );
}
