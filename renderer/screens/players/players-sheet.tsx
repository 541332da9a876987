import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { isUnnamed, shownPlayer, toPlayerName } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { useServices, useSettings } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { TextForm } from '../../ui/text-form';
import { Avatar } from './avatar';
import { PlayerName } from './player-name';
import { Removal } from './removal';

/** Everyone who plays here, to be renamed or removed, and room for one more. */
export function PlayersSheet(): ReactNode {
  const { players, playing } = useStore(useServices().settings.household);
  const [leaving, setLeaving] = useState<PlayerId | null>(null);
  const leaver = leaving === null ? undefined : players[leaving];
  const everyone = Object.entries(players);
  if (leaving !== null && leaver) {
    return (
      <Sheet title={t('Remove {name}?', { name: shownPlayer(leaver.name) })}>
        <Removal id={leaving} name={leaver.name} onCancel={() => setLeaving(null)} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t('Players')}>
      <p className="quiet">
        {t(
          'Each player has their own bests, stars, unfinished rounds and keys. Everyone shares the high scores.',
        )}
      </p>
      <ul className="player-list">
        {everyone.map(([id, { name }]) => (
          <li key={id} className="row">
            <Avatar id={id} name={name} />
            <PlayerName
              id={id}
              name={name}
              label={t('Name of {name}', { name: shownPlayer(name) })}
            />
            {everyone.length > 1 && (
              <>
                {id === playing && <span className="tag">{t('Playing')}</span>}
                <IconButton
                  icon={Trash2}
                  label={t('Remove {name}', { name: shownPlayer(name) })}
                  onClick={() => setLeaving(id)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <NewPlayer />
    </Sheet>
  );
}

function NewPlayer(): ReactNode {
  const { players, navigation } = useServices();
  // Whoever is playing is asked for their own name before anybody joins them.
  const isOwn = useSettings(({ name }) => isUnnamed(name));
  const label = isOwn ? t('Your name') : t('New player’s name');

  function add(name: string): void {
    navigation.showSheet(null);
    void players.add(name);
  }

  return (
    <TextForm
      label={label}
      placeholder={label}
      action={
        isOwn ? (
          t('That’s me')
        ) : (
          <>
            <Plus />
            {t('Add player')}
          </>
        )
      }
      toValue={(typed) => toPlayerName(typed, '')}
      objectionTo={(name) => players.objectionTo(name)}
      onSubmit={add}
    />
  );
}
