import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSettings } from '../components/use-services';
import { commandKeyName } from '../input/bindings';
import { useHud } from './use-session';
import './pause-note.css';

/** Over a pure round whose clock has stopped: what that costs, and how many pauses are left. */
export function PauseNote(): ReactNode {
  const keys = useSettings(({ keys }) => keys);
  const left = useHud((hud) => hud.pausesLeft);
  const veiled = useHud((hud) => hud.veiled);
  if (left === null) return null;
  const count = `${left === 0 ? 'No' : left} pure ${left === 1 ? 'pause' : 'pauses'} left`;
  return (
    <div className="pause-note" role="status" data-veiled={veiled} data-owing={left < 0}>
      <p className="row">
        <Pause />
        <b>{left < 0 ? 'Out of pauses: going on counts as a rewind' : count}</b>
      </p>
      {veiled && left >= 0 && (
        <p className="quiet">
          This stop is free. Press <kbd>{commandKeyName('play-pause', keys)}</kbd> to go on.
        </p>
      )}
    </div>
  );
}
