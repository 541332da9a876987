import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import type { PlayerId } from '../../../shared/engine/identity';
import { toPlayerName } from '../../../shared/text/player-name';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { Avatar } from './avatar';
import { PlayerName } from './player-name';
import { Removal } from './removal';

/** Everyone who plays here, to be renamed or removed, and room for one more. */
export function PlayersSheet(): ReactNode {
  const { players, playing } = useStore(useServices().settings.roster);
  const [leaving, setLeaving] = useState<PlayerId | null>(null);
  const leaver = leaving === null ? undefined : players[leaving];
  const everyone = Object.entries(players);
  if (leaving !== null && leaver) {
    return (
      <Sheet title={`Remove ${leaver.name}?`}>
        <Removal id={leaving} name={leaver.name} onCancel={() => setLeaving(null)} />
      </Sheet>
    );
  }
  return (
    <Sheet title="Players">
      <p className="quiet">
        Each has their own bests, stars, unfinished rounds and keys. The high scores are shared.
      </p>
      <ul className="player-list">
        {everyone.map(([id, { name }]) => (
          <li key={id} className="row">
            <Avatar id={id} name={name} />
            <PlayerName id={id} name={name} label={`Name of ${name}`} />
            {everyone.length > 1 && (
              <>
                {id === playing && <span className="tag">Playing</span>}
                <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => setLeaving(id)} />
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
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const name = toPlayerName(typed, '');
  const objection = name === '' ? null : players.objectionTo(name);

  function add(event: SyntheticEvent): void {
    event.preventDefault();
    navigation.showSheet(null);
    void players.add(name);
  }

  return (
    <form className="new-player field" onSubmit={add}>
      <div className="row">
        <input
          ref={field}
          type="text"
          aria-label="New player’s name"
          placeholder="New player’s name"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="primary" disabled={name === '' || objection !== null}>
          <Plus />
          Add player
        </button>
      </div>
      {objection && (
        <p className="problem" role="alert">
          {objection}
        </p>
      )}
    </form>
  );
}
