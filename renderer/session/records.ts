import { rulesKey, type GameId } from '../../shared/engine/game';
import type { Line } from '../../shared/engine/history/line';
import type { Ghost } from '../../shared/engine/history/round';
import type { FileHandle } from '../../shared/ipc';
import type { RecordKey } from '../../shared/channels/records';
import { toReplay } from '../../shared/replay/to-replay';
import type { BaseServices } from '../services/base-services';
import { readRoundIfSound } from './read-round';
import type { Session } from './session';

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'settings'>;

/** The personal records of whoever is playing: their figures in the settings, their replays on disk. */
export class Records {
  constructor(private readonly needs: Needs) {}

  /** Stores a value if it beats the one held, and gives the one that was held. */
  raise(field: 'progress' | 'bests', id: GameId, subject: string, value: number): number | null {
    const { settings } = this.needs;
    const [table, mode] = [settings.current[field], rulesKey(id)];
    const held = table[mode]?.[subject] ?? null;
    if (held === null || value > held) {
      settings.change({ [field]: { ...table, [mode]: { ...table[mode], [subject]: value } } });
    }
    return held;
  }

  /** Keeps a line of a session's round as the replay of a record, unless a higher one is kept. */
  keepReplay({ machine, player }: Session, line: Line, subject: string, value: number): void {
    const { platform, notifier } = this.needs;
    if (!platform.hasStorage) return;
    const key = this.keyOf(line.game.id, subject);
    const alone = { ...machine.round, player, line, branches: [], bookmarks: [], ghost: null };
    const keep = (): Promise<void> => platform.request('records:keep', key, value, toReplay(alone));
    void notifier.attempt(keep, 'offer-retry');
  }

  /** The replay of a record, if it is there. */
  async fileOf(id: GameId, subject: string): Promise<FileHandle | null> {
    const { platform, notifier } = this.needs;
    if (!platform.hasStorage) return null;
    const key = this.keyOf(id, subject);
    return (await notifier.attempt(() => platform.request('records:find', key))) ?? null;
  }

  /** The player's best round of one stage, if its replay is there and still plays. */
  async ghostOf(id: GameId, stage: number): Promise<Ghost | null> {
    const file = await this.fileOf(id, String(stage));
    return file && readRoundIfSound(this.needs.platform, file, new AbortController().signal);
  }

  private keyOf(id: GameId, subject: string): RecordKey {
    return { player: this.needs.settings.playerId, id, subject };
  }
}
