import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { useHud } from './use-session';
import './pause-note.css';

/** Marks a field whose clock has stopped: on its edge, or over it if the stop was free. */
export function PauseNote(): ReactNode {
  const halted = useHud((hud) => hud.halted);
  const hidesField = useHud((hud) => hud.hidesField);

  if (!halted && !hidesField) return null;
  return (
    <div className="pause-note" data-hides-field={hidesField}>
      <b className="row">
        <Pause />
        {t('Paused')}
      </b>
    </div>
  );
}
