import { FIRST_PLAYER, type PlayerId } from '../../engine/history/identity';
import { Refusal } from '../../refusal';
import { roundKeyOf, type Replay, type ReplaySummary } from '../../replay/replay';
import { ScoreBook, type EntryOutcome, type RankedRow } from '../../scores/score-book';
import { boardIdOf, boardOf, ownerOf, type BoardId, type RowKey } from '../../scores/score-row';
import { msg, t } from '../../text/translate';
import { replayPath } from '../data-layout';
import type { Entry } from '../ledger/entry';
import type { LedgerFolder } from '../ledger/ledger-folder';
import type { ReplayFiles } from '../replays/replay-files';
import type { ReplayLibrary } from '../replays/replay-library';
import { endingName, isOwnName } from '../replays/replay-names';
import type { Leaderboard, Leaderboards, RankedScore } from './leaderboards';
import type { ScoreFile } from './score-file';

const GONE = msg('That score is no longer in the score file.');

/** Where a finished round stands. */
export interface Placing {
  readonly board: Leaderboard;
  /** The round's own row: its best ending on this board, which may be an earlier one. */
  readonly row: RankedScore;
  /** False when an earlier ending of this round scored as much or more, and was kept. */
  readonly entered: boolean;
}

/** Changes the score file, and keeps the replays behind its rows in step. */
export class ScoreStore {
  constructor(
    private readonly scores: ScoreFile,
    private readonly boards: Leaderboards,
    private readonly replays: ReplayFiles,
    private readonly ledger: LedgerFolder,
    private readonly library: ReplayLibrary,
  ) {}

  /** Enters an ending. Its replay is written first, so that no crash leaves a row without one. */
  async enter(ending: Replay, date: string): Promise<Placing> {
    const [board, file] = [boardFor(ending), endingName(ending)];
    const held = (await this.scores.read()).find(board, roundKeyOf(ending));
    if (held && held.score >= (ending.score ?? 0)) return this.placing(held, held.replay === file);
    const pending = {
      kind: 'pending-scores',
      player: null,
      subject: file,
      value: { date, file },
    } as const;
    await this.ledger.set(pending);
    await this.replays.write(replayPath(file), ending);
    const { row, entered } = await this.addRow(ending, pending);
    return this.placing(row, entered);
  }

  /** Enters the endings whose replay was written and whose row, because of a crash, was not. */
  async enterPending(): Promise<void> {
    for (const pending of await this.ledger.all('pending-scores')) {
      const ending = await this.replays.summary(replayPath(pending.value.file));
      await (ending ? this.addRow(ending, pending) : this.ledger.delete([pending]));
    }
  }

  /** Changes the name on a row. If it is the row's owner who gives it, its replay gets the name too. */
  async rename(board: BoardId, key: RowKey, name: string, by: PlayerId): Promise<Placing> {
    const row = await this.scores.update((book) => {
      const renamed = book.rename(board, key, name);
      if (!renamed) throw new Refusal(t(GONE));
      return renamed;
    });
    const file = ownerOf(row) === by ? await this.boards.ownReplayOf(row) : null;
    if (file !== null) await this.replays.annotate(replayPath(file), { player: row.name });
    return this.placing(row, true);
  }

  /** Deletes a row, or with no key a whole board. Gives the text that {@link putBack} takes. */
  remove(board: BoardId, key: RowKey | null): Promise<string> {
    return this.scores.update((book) => {
      const removed = book.remove(board, key);
      if (removed.total(board) === 0) throw new Refusal(t(GONE));
      return removed.toText();
    });
  }

  /** Undoes a removal, beside whatever has been entered since. */
  putBack(removed: string): Promise<void> {
    return this.scores.update((book) => book.merge(ScoreBook.read(removed)));
  }

  private async addRow(
    ending: ReplaySummary,
    pending: Entry<'pending-scores'>,
  ): Promise<EntryOutcome> {
    const { definition, id, owner, score, rewinds, player } = ending;
    const outcome = await this.scores.update((book) =>
      book.enter({
        ...definition.id,
        score: score ?? 0,
        name: player,
        date: pending.value.date.replace(/\.\d+Z$/, 'Z'),
        rewinds,
        seed: definition.seed,
        replay: pending.value.file,
        ...(id && { roundId: id }),
        owner: owner ?? FIRST_PLAYER,
      }),
    );
    await this.ledger.delete([pending]);
    const beaten = outcome.replaced && (await this.boards.ownReplayOf(outcome.replaced));
    if (beaten && isOwnName(beaten)) await this.library.release([beaten]);
    return outcome;
  }

  private async placing(row: RankedRow, entered: boolean): Promise<Placing> {
    const board = await this.boards.board(boardIdOf(row));
    return { board, row: await this.boards.withFile(row), entered };
  }
}

function boardFor({ definition, rewinds }: ReplaySummary): BoardId {
  return { ...definition.id, board: boardOf(rewinds) };
}
