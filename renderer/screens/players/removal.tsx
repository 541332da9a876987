import type { ReactNode } from 'react';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { useServices } from '../../components/use-services';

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
          <h3 className="problem">Goes for good</h3>
          <ul>
            <li>Stars and progress</li>
            <li>Unfinished and recent rounds</li>
            <li>Challenge tries and streak</li>
            <li>Statistics, keys and settings</li>
          </ul>
        </section>
        <section>
          <h3>Stays</h3>
          <ul>
            <li>High scores and their replays</li>
            <li>Rows on challenge tables</li>
            <li>Kept rounds and drawings</li>
            <li>Levels in the Workshop</li>
          </ul>
        </section>
      </div>
      <div className="row">
        <button className="last" autoFocus onClick={onCancel}>
          Cancel
        </button>
        <button className="destructive" onClick={remove}>
          <span className="clipped">
            Remove <bdi>{name}</bdi>
          </span>
        </button>
      </div>
    </>
  );
}
