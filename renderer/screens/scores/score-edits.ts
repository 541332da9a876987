import { boardIdOf, exactKeyOf } from '../../../shared/scores/score-row';
import type { Leaderboard, RankedScore } from '../../../shared/store/scores/leaderboards';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'settings'>;

/** Changes the score file at once, and offers to undo each change. */
export class ScoreEdits {
  constructor(
    private readonly needs: Needs,
    private readonly onChanged: () => void,
  ) {}

  /** Changes the name on a row. */
  rename(row: RankedScore, name: string): Promise<void> {
    const request = (of: RankedScore, to: string): Promise<{ row: RankedScore }> =>
      this.needs.platform.request(
        'scores:rename',
        boardIdOf(of),
        exactKeyOf(of),
        to,
        this.needs.settings.playerId,
      );
    return this.edit(
      t('{oldName}’s {score, number} is now {name}’s.', {
        oldName: shownPlayer(row.name),
        score: row.score,
        name,
      }),
      () => request(row, name),
      (renamed) => request(renamed.row, row.name),
    );
  }

  /** Deletes a row. */
  delete(row: RankedScore): Promise<void> {
    const { platform } = this.needs;
    return this.edit(
      t('Deleted {name}’s {score, number}, which was number {rank, number}.', {
        name: shownPlayer(row.name),
        score: row.score,
        rank: row.rank,
      }),
      () => platform.request('scores:remove', boardIdOf(row), exactKeyOf(row)),
      (removed) => platform.request('scores:put-back', removed),
    );
  }

  /** Deletes every row of a board, whoever's it is. */
  clear({ id, total }: Leaderboard, title: string): Promise<void> {
    const { platform } = this.needs;
    return this.edit(
      t(
        'Deleted {total, plural, one {# score} other {# scores}} of {mode}. The replays are still in Replays.',
        { total, mode: title },
      ),
      () => platform.request('scores:remove', id, null),
      (removed) => platform.request('scores:put-back', removed),
    );
  }

  private async edit<Receipt>(
    text: string,
    change: () => Promise<Receipt>,
    undo: (receipt: Receipt) => Promise<unknown>,
  ): Promise<void> {
    const { notifier } = this.needs;
    await notifier.attempt(async () => {
      const receipt = await change().finally(this.onChanged);
      const run = (): void =>
        void notifier.attempt(() => undo(receipt).then(this.onChanged), 'offer-retry');
      notifier.offerUndo(text, run);
    });
  }
}
