import type { ReactNode } from 'react';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { rich } from '../../ui/rich';

interface Props {
  readonly id: PlayerId;
  readonly name: string;
  readonly onCancel: () => void;
}

/** Says what goes with a player and what stays, and asks once, as it cannot be undone. */
export function Removal({ id, name, onCancel }: Props): ReactNode {
  const { players, navigation } = useServices();
  function remove(): void {
    navigation.showSheet(null);
    void players.remove(id);
  }

  return (
    <>
      <div className="removal">
        <section>
          <h3 className="problem">{t('Goes for good')}</h3>
          <ul>
            <li>{t('Stars and progress')}</li>
            <li>{t('Unfinished and recent rounds')}</li>
            <li>{t('Challenge tries and streak')}</li>
            <li>{t('Statistics, keys and settings')}</li>
          </ul>
        </section>
        <section>
          <h3>{t('Stays')}</h3>
          <ul>
            <li>{t('High scores and their replays')}</li>
            <li>{t('Rows on challenge tables')}</li>
            <li>{t('Kept rounds and drawings')}</li>
            <li>{t('Levels in the Workshop')}</li>
          </ul>
        </section>
      </div>
      <div className="row">
        <button className="last" autoFocus onClick={onCancel}>
          {t('Cancel')}
        </button>
        <button className="destructive" onClick={remove}>
          <span className="clipped">
            {rich('Remove {name}', { name: <bdi>{shownPlayer(name)}</bdi> })}
          </span>
        </button>
      </div>
    </>
  );
}
