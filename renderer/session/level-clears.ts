import { createStore } from 'zustand/vanilla';
import type { Level } from '../../shared/engine/level';
import type { Line } from '../../shared/engine/line';
import type { Tickable } from '../../shared/engine/loop';
import { levelKey } from '../../shared/levels/level-key';
import { clearOf, type Clear } from '../../shared/levels/pack';
import { DEFAULT_NAME } from '../../shared/text/player-name';
import type { Notifier } from '../services/notifier';
import type { Platform } from '../services/platform';
import type { SettingsStore } from '../services/settings';
import type { Session } from './session';

/** A level that the player has just cleared. */
export interface Cleared {
  readonly line: Line;
  readonly level: Level;
  readonly clear: Clear;
}

interface Needs {
  readonly platform: Platform;
  readonly notifier: Notifier;
  readonly settings: SettingsStore;
}

/** Notices when live play clears a round's one level, and enters the score among the player's bests. */
export class LevelClears {
  readonly latest = createStore<Cleared | null>(() => null);
  /** The player's best before a clear, once that clear is on disk. */
  readonly entered = createStore<{ line: Line; before: number | null } | null>(() => null);

  constructor(private readonly needs: Needs) {}

  /** The observer that watches a session for its endings. */
  observe(session: Session): Tickable {
    return {
      tick: ({ live, over }) => {
        if (!live || !over) return;
        const { line, takenOver } = session.machine.round;
        const [level] = line.definition.content ?? [];
        const player = session.player === DEFAULT_NAME ? '' : session.player;
        const clear = takenOver ? null : clearOf({ line, player });
        if (level && clear) this.enter({ line, level, clear });
      },
    };
  }

  private enter(cleared: Cleared): void {
    const { platform, notifier, settings } = this.needs;
    const { line, level, clear } = cleared;
    const { playerId } = settings;
    const key = levelKey(line.game.id.game, level);
    const score = { key, rules: clear.rules, score: line.status.score };
    this.latest.setState(cleared, true);
    void notifier.attempt(async () => {
      const before = await platform.request('levels:enter', playerId, score);
      this.entered.setState({ line, before }, true);
    }, 'offer-retry');
  }
}
