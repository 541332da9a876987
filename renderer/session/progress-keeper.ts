import { rulesKey } from '../../shared/engine/game';
import type { Tickable } from '../../shared/engine/loop';
import type { Tick } from '../../shared/engine/time-machine';
import type { SettingsStore } from '../services/settings';
import type { Session } from './session';

/** Remembers which stages the player has reached in live play, and the most stars won in each. */
export class ProgressKeeper implements Tickable {
  constructor(
    private readonly session: Session,
    private readonly settings: SettingsStore,
  ) {}

  tick({ live }: Tick): void {
    const { view, machine } = this.session;
    if (!live || !view.stages) return;
    const { stage, stars } = view.stages.progress(machine.playhead.step.state);
    const { progress } = this.settings.current;
    const mode = rulesKey(view.game.id);
    if (stars <= (progress[mode]?.[stage] ?? -1)) return;
    const stages = { ...progress[mode], [stage]: stars };
    this.settings.change({ progress: { ...progress, [mode]: stages } });
  }
}
