import { ChartLine, Check, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { useServices, useSettings } from '../../components/use-services';
import { Avatar } from './avatar';
import './players.css';

const MENU_ID = 'player-menu';
const CLOSES_MENU = { popoverTarget: MENU_ID, popoverTargetAction: 'hide' } as const;

/** Who is playing, in the bar. One click lists everyone, and a second passes the turn. */
export function PlayerMenu(): ReactNode {
  const { settings, players, navigation } = useServices();
  const household = useStore(settings.household);
  const name = useSettings(({ name }) => name);
  const everyone = Object.entries(household.players);
  return (
    <>
      <button className="playing plain" popoverTarget={MENU_ID} title={t('Who is playing')}>
        <Avatar id={household.playing} name={name} />
        <bdi className="clipped">{shownPlayer(name)}</bdi>
      </button>
      <div id={MENU_ID} className="more-menu" popover="auto" role="group" aria-label={t('Players')}>
        {everyone.map(([id, player]) => (
          <button
            key={id}
            {...CLOSES_MENU}
            aria-current={id === household.playing}
            onClick={() => void players.switchTo(id)}
          >
            <Avatar id={id} name={player.name} />
            <bdi className="clipped">{shownPlayer(player.name)}</bdi>
            {id === household.playing && <Check className="tick" />}
          </button>
        ))}
        <hr />
        <button {...CLOSES_MENU} onClick={() => navigation.showSheet('players')}>
          {everyone.length > 1 ? <Users /> : <UserPlus />}
          {t('Add or edit players…')}
        </button>
        <button {...CLOSES_MENU} onClick={() => navigation.showSheet('statistics')}>
          <ChartLine />
          {t('Statistics')}
        </button>
      </div>
    </>
  );
}
