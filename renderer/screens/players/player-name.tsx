import { useState, type ReactNode } from 'react';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { shownPlayer } from '../../../shared/text/player-name';
import { useServices } from '../../components/use-services';
import { NameField } from '../../ui/name-field';

interface Props {
  readonly id: PlayerId;
  readonly name: string;
  readonly label?: string;
}

/** A player's name, editable in place. It says so if another player has the name that is typed. */
export function PlayerName({ id, name, label }: Props): ReactNode {
  const { players } = useServices();
  const [objection, setObjection] = useState<string | null>(null);
  function rename(to: string): void {
    const found = players.objectionTo(to, id);
    setObjection(found);
    if (found === null) players.rename(id, to);
  }

  return (
    <div className="player-name field" onInput={() => setObjection(null)}>
      <NameField name={shownPlayer(name)} label={label} onChange={rename} />
      {objection && (
        <p className="problem" role="alert">
          {objection}
        </p>
      )}
    </div>
  );
}
