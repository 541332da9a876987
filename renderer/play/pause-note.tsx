import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHud } from './use-session';
import './pause-note.css';

/** Marks a field whose clock has stopped: on its edge, or over it if the stop was free. */
export function PauseNote(): ReactNode {
  const halted = useHud((hud) => hud.halted);
  const veiled = useHud((hud) => hud.veiled);
  const owing = useHud(({ pausesLeft }) => pausesLeft !== null && pausesLeft < 0);
  if (!halted && !veiled) return null;
  return (
    <div className="pause-note" data-veiled={veiled}>
      <b className="row">
        <Pause />
        Paused
      </b>
      {veiled && !owing && <p className="quiet">This stop is free, so the field is dimmed.</p>}
    </div>
  );
}
