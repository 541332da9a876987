import { modeKey } from '../../shared/engine/game';
import type { Tickable } from '../../shared/engine/loop';
import type { Tick } from '../../shared/engine/time-machine';
import { changeSettings, useSettings } from '../services/settings';
import { currentSession } from './session-host';

/** Remembers which stages the player has reached in live play, and the most stars won in each. */
export class ProgressKeeper implements Tickable {
  tick({ live }: Tick): void {
    const { view, machine } = currentSession();
    if (!live || !view.stages) return;
    const { stage, stars } = view.stages.progress(machine.playhead.step.state);
    const { progress } = useSettings.getState();
    const mode = modeKey(view.game.id);
    if (stars <= (progress[mode]?.[stage] ?? -1)) return;
    changeSettings({ progress: { ...progress, [mode]: { ...progress[mode], [stage]: stars } } });
  }
}
