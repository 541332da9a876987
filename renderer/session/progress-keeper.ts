import { rulesKey } from '../../shared/engine/game';
import type { Tickable } from '../../shared/engine/loop';
import type { Tick } from '../../shared/engine/time-machine';
import type { Stages } from '../games/game-view';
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
    if (!live || !view.stages || !this.earns(view.stages)) return;
    const { stage, stars } = view.stages.progress(machine.playhead.step.state);
    const { progress } = this.settings.current;
    const mode = rulesKey(view.game.id);
    if (stars <= (progress[mode]?.[stage] ?? -1)) return;
    const stages = { ...progress[mode], [stage]: stars };
    this.settings.change({ progress: { ...progress, [mode]: stages } });
  }

  // Somebody else's round, or a race or Reset that begins where theirs did, opens no stage.
  private earns({ open, option }: Stages): boolean {
    const { takenOver, line } = this.session.machine.round;
    const first = line.definition.options[option] ?? 1;
    const reached = this.settings.current.progress[rulesKey(line.game.id)]?.[first] !== undefined;
    return !takenOver && (open === 'all' || first === 1 || reached);
  }
}
