import { ListChecks, Merge, Pencil, Trash2, Trophy, Users } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { compareNames } from '../../../../shared/challenges/league';
import { guests, respell } from '../../../../shared/challenges/roster';
import { standingOf, type League } from '../../../../shared/challenges/stored-league';
import type { Challenge } from '../../../../shared/engine/history/challenge';
import { t } from '../../../../shared/text/translate';
import { useTables } from '../../../components/use-tables';
import { useServices } from '../../../components/use-services';
import { CheckBox } from '../../../ui/check-box';
import { EmptyState } from '../../../ui/empty-state';
import { Menu } from '../../../ui/menu';
import { Clashes, IntakeSummary } from '../intake-summary';
import { AddMenu, HandOutMenu } from '../table-tools';
import { LeagueRows, RollCall } from './league-rows';
import { LeagueSheet } from './league-sheet';
import { MergeSheet } from './merge-sheet';
import { RosterSheet } from './roster-sheet';
import './league.css';

interface Props {
  readonly league: League;
  /** The challenges that it could have. */
  readonly known: readonly Challenge[];
}

/** A league's totals, with the ways to change who and what counts, and to hand it out. */
export default function LeagueView({ league, known }: Props): ReactNode {
  const { leagues } = useServices();
  const [sheet, setSheet] = useState<'challenges' | 'roster' | 'merge' | null>(null);
  const close = (): void => setSheet(null);
  const tables = useTables(league.challenges);
  const report = useMemo(() => tables && standingOf(league, tables), [league, tables]);
  const rounds = useMemo(() => respell(tables?.flat() ?? [], league.spellings), [league, tables]);
  const strangers = guests(league.members, rounds).sort(compareNames);

  return (
    <div className="chosen league">
      <header>
        <p className="eyebrow">{t('League')}</p>
        <h2 className="clipped">
          <bdi>{league.name}</bdi>
        </h2>
        <div className="row">
          <AddMenu />
          {report && report.rows.length > 0 && (
            <HandOutMenu
              name={league.name}
              sheet={({ leagueSheet }) => leagueSheet(report, 'with-challenges')}
              page={({ leagueHandout }) => leagueHandout(league.name, report)}
            />
          )}
          <Menu label={t('Edit')} icon={Pencil}>
            <button onClick={() => setSheet('challenges')}>
              <ListChecks />
              {t('Name and challenges')}
            </button>
            <button onClick={() => setSheet('roster')}>
              <Users />
              {t('Members')}
            </button>
            <button onClick={() => setSheet('merge')}>
              <Merge />
              {t('Merge two names')}
            </button>
            <button onClick={() => leagues.delete(league)}>
              <Trash2 />
              {t('Delete league')}
            </button>
          </Menu>
        </div>
      </header>
      <div className="table-tools row">
        <CheckBox
          isOn={league.firstTry}
          onChange={(firstTry) => leagues.save({ ...league, firstTry })}
        >
          {t('First tries only')}
        </CheckBox>
        <CheckBox isOn={league.pure} onChange={(pure) => leagues.save({ ...league, pure })}>
          {t('Pure rounds only')}
        </CheckBox>
      </div>
      <div className="surface">
        <IntakeSummary challenges={league.challenges} />
        <Clashes rounds={rounds} />
        {report && report.rows.length > 0 && <LeagueRows report={report} />}
        {report?.rows.length === 0 && (
          <EmptyState icon={Trophy} title={t('No points yet')}>
            <p>
              {t(
                'Drop the players’ replays here. The best round of each challenge earns 100 points.',
              )}
            </p>
          </EmptyState>
        )}
        {report && (
          <RollCall report={report} strangers={league.members.length > 0 ? strangers : []} />
        )}
      </div>
      {sheet === 'challenges' && (
        <LeagueSheet league={league} known={known} ticked={league.challenges} onClose={close} />
      )}
      {sheet === 'roster' && <RosterSheet league={league} onClose={close} />}
      {sheet === 'merge' && <MergeSheet league={league} strangers={strangers} onClose={close} />}
    </div>
  );
}
