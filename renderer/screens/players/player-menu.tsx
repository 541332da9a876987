import { ChartLine, Check, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { useServices, useSettings } from '../../components/use-services';
import { PopUp } from '../../ui/pop-up';
import { Avatar } from './avatar';
import './players.css';

/** Who is playing, in the bar. One click lists everyone, and a second passes the turn. */
export function PlayerMenu(): ReactNode {
  const { settings, players, navigation } = useServices();
  const household = useStore(settings.household);
  const name = useSettings(({ name }) => name);
  const everyone = Object.entries(household.players);
  return (
    <PopUp
      className="player-menu"
      role="group"
      aria-label={t('Players')}
      opener={(props) => (
        <button className="playing plain" title={t('Who is playing')} {...props}>
          <Avatar id={household.playing} name={name} />
          <bdi className="clipped">{shownPlayer(name)}</bdi>
        </button>
      )}
    >
      {everyone.map(([id, player]) => (
        <button
          key={id}

          aria-current={id === household.playing}
          onClick={() => void players.switchTo(id)}
        >
          <Avatar id={id} name={player.name} />
          <bdi className="clipped">{shownPlayer(player.name)}</bdi>
          {id === household.playing && <Check className="tick" />}
        </button>
      ))}
      <hr />
      <button onClick={() => navigation.showSheet('players')}>
        {everyone.length > 1 ? <Users /> : <UserPlus />}
        {t('Add or edit players…')}
      </button>
      <button onClick={() => navigation.showSheet('statistics')}>
        <ChartLine />
        {t('Statistics')}
      </button>
    </PopUp>
  );
}
