import type { GameId } from '../../../shared/engine/game';
import type { Ghost, Round } from '../../../shared/engine/history/round';
import { toReplay } from '../../../shared/replay/to-replay';
import type { FileHandle } from '../../../shared/store/file-handle';
import { subjectKey } from '../../../shared/store/ledger/entry';
import { viewOf } from '../../games/catalogue';
import type { BaseServices } from '../../services/base-services';
import { readRoundIfSound } from '../starting/read-round';
import type { Gains } from './gains';

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'settings' | 'outbox'>;

/** The replays of the personal records of whoever is playing. */
export class Records {
  constructor(private readonly needs: Needs) {}

  /** Keeps a line of a round as the replay of a record, unless a better one is kept. */
  keep(round: Round, { subject, best, line }: NonNullable<Gains['record']>): void {
    const { platform, outbox, settings } = this.needs;
    const { playerId } = settings;
    const purpose = viewOf(line.game.id).stages ? 'stage' : undefined;
    const replay = toReplay({ ...round, line, purpose, branches: [], bookmarks: [], ghost: null });
    outbox.post({ run: () => platform.request('records:keep', playerId, subject, best, replay) });
  }

  /** The replay of the record on a stage or for a collectable, if it is there. */
  async fileOf(id: GameId, subject: number | string): Promise<FileHandle | null> {
    const { platform, notifier, outbox, settings } = this.needs;
    await outbox.flush();
    const find = (): Promise<FileHandle | null> =>
      platform.request('records:find', settings.playerId, subjectKey(id, subject));
    return (await notifier.attempt(find)) ?? null;
  }

  /** The player's best round of one stage, if its replay is there and still plays. */
  async ghostOf(id: GameId, stage: number): Promise<Ghost | null> {
    const file = await this.fileOf(id, stage);
    return file && readRoundIfSound(this.needs.platform, file, new AbortController().signal);
  }
}
