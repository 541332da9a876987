import { createStore } from 'zustand/vanilla';
import type { Level } from '../../shared/engine/level';
import type { Line } from '../../shared/engine/history/line';
import type { Tickable } from '../../shared/engine/playback/loop';
import { setsRecords } from '../../shared/engine/history/round';
import { levelKindOf } from '../../shared/levels/custom-modes';
import { levelKey, runKey } from '../../shared/levels/level-key';
import { clearOf, type Clear } from '../../shared/levels/pack';
import { isUnnamed } from '../../shared/text/player-name';
import type { BaseServices } from '../services/base-services';
import type { Session } from './session';

/** A level that the player has just cleared. */
export interface Cleared {
  readonly line: Line;
  readonly level: Level;
  readonly clear: Clear;
}

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'settings'>;

/** Enters a score among the player's bests when live play clears one level, or ends a run of them. */
export class LevelClears {
  readonly latest = createStore<Cleared | null>(() => null);
  /** The player's best before a round, once its score is on disk. */
  readonly entered = createStore<{ line: Line; before: number | null } | null>(() => null);

  constructor(private readonly needs: Needs) {}

  /** The observer that watches a session for its endings. */
  observe(session: Session): Tickable {
    return {
      tick: ({ live, over }) => {
        if (!live || !over) return;
        const { round } = session.machine;
        const { line } = round;
        const { id, content = [] } = line.definition;
        const [level] = content;
        if (!level || !setsRecords(round)) return;
        if (content.length > 1) return this.enter(line, runKey(levelKindOf(id), content));
        const player = isUnnamed(session.player) ? '' : session.player;
        const clear = clearOf({ line, player });
        if (!clear) return;
        this.latest.setState({ line, level, clear }, true);
        this.enter(line, levelKey(levelKindOf(id), level));
      },
    };
  }

  private enter(line: Line, key: string): void {
    const { platform, notifier, settings } = this.needs;
    const { playerId } = settings;
    const score = { key, rules: line.game.id.rules, score: line.status.score };
    void notifier.attempt(async () => {
      const before = await platform.request('levels:enter', playerId, score);
      this.entered.setState({ line, before }, true);
    }, 'offer-retry');
  }
}
