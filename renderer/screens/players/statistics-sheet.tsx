import { ChartLine } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { modeKey } from '../../../shared/engine/game';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { statisticsOf, type ModeStatistics } from '../../../shared/scores/statistics';
import { PlayerLedger } from '../../../shared/store/ledger/player-ledger';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { Sheet } from '../../components/sheet';
import { useLoaded } from '../../components/use-loaded';
import { useLedger, useServices, type Services } from '../../components/use-services';
import { fullTitle, GAME_ENTRIES } from '../../games/catalogue';
import { EmptyState } from '../../ui/empty-state';
import { durationText } from '../../wording/phrases';
import { Avatar } from './avatar';
import { HistoryPlot } from './history-plot';
import './statistics.css';

interface Mode extends ModeStatistics {
  readonly key: string;
  readonly title: string;
}

const ALL_MODES = GAME_ENTRIES.flatMap(({ allModes }) => allModes);

/** What each player has played: rounds, time and best in every mode, and a plot of their scores. */
export function StatisticsSheet(): ReactNode {
  const { players, playing } = useStore(useServices().settings.household);
  const [shown, show] = useState(playing);
  const everyone = Object.entries(players);
  return (
    <Sheet title={t('Statistics')} wide>
      {everyone.length > 1 && (
        <div className="player-choice row" role="group" aria-label={t('Player')}>
          {everyone.map(([id, { name }]) => (
            <button key={id} aria-current={id === shown} onClick={() => show(id)}>
              <Avatar id={id} name={name} />
              <bdi>{shownPlayer(name)}</bdi>
            </button>
          ))}
        </div>
      )}
      <PlayerStatistics key={shown} id={shown} />
    </Sheet>
  );
}

function PlayerStatistics({ id }: { readonly id: PlayerId }): ReactNode {
  const ledger = new PlayerLedger(useLedger().whole, id);
  const history = useLoaded(
    useCallback(({ platform }: Services) => platform.request('scores:history', id), [id]),
  );
  const [chosen, choose] = useState<string | null>(null);
  if (!history) return <div className="statistics" />;
  const modes = ALL_MODES.map((view) => ({
    ...statisticsOf(view.game, ledger.tally(view.game.id), history),
    key: modeKey(view.game.id),
    title: fullTitle(view),
  }))
    .filter(({ rounds, seconds, best }) => rounds > 0 || seconds > 0 || best !== null)
    .sort((a, b) => b.rounds - a.rounds || b.seconds - a.seconds);
  const mode =
    modes.find(({ key }) => key === chosen) ??
    modes.find(({ scores }) => scores.length > 0) ??
    modes[0];
  return mode ? (
    <div className="statistics">
      <ModeTable modes={modes} chosen={mode} onChoose={choose} />
      <HistoryPlot title={mode.title} scores={mode.scores} />
    </div>
  ) : (
    <div className="statistics empty">
      <EmptyState icon={ChartLine} title={t('Nothing played yet')}>
        <p>{t('Play a round, and your rounds, time and scores will appear here.')}</p>
      </EmptyState>
    </div>
  );
}

interface TableProps {
  readonly modes: readonly Mode[];
  readonly chosen: Mode;
  readonly onChoose: (key: string) => void;
}

function ModeTable({ modes, chosen, onChoose }: TableProps): ReactNode {
  const total = (field: 'rounds' | 'seconds'): number =>
    modes.reduce((sum, mode) => sum + mode[field], 0);
  return (
    <div className="modes-played">
      <table>
        <caption>
          {t('{rounds, plural, one {# round} other {# rounds}} finished, and {time} played', {
            rounds: total('rounds'),
            time: durationText(total('seconds')),
          })}
        </caption>
        <thead className="eyebrow">
          <tr>
            <th>{t('Mode')}</th>
            <th>{t('Rounds')}</th>
            <th>{t('Time')}</th>
            <th>{t('Best')}</th>
          </tr>
        </thead>
        <tbody>
          {modes.map(({ key, title, rounds, seconds, best }) => (
            <tr key={key} aria-current={key === chosen.key} onClick={() => onChoose(key)}>
              <th scope="row">
                <button>{title}</button>
              </th>
              <td>{grouped(rounds)}</td>
              <td>{durationText(seconds)}</td>
              <td>{best === null ? '–' : grouped(best)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
